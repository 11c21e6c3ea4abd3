import type { Place } from "../api/shapes";

/** `campaignPath("pop", "/admin/songs")` is `/c/pop/admin/songs`. */
export const campaignPath = (campaign: string, rest = "") =>
  `/c/${encodeURIComponent(campaign)}${rest}`;

/** It stays under a campaign, if the person has one, so that the masthead does not change. */
export const accountPath = (place?: Place) =>
  place ? campaignPath(place.campaign, "/account") : "/account";

export const taskPath = (id: number) => `/tasks/${id}`;

export const TASK_PATH = /^\/tasks\/(?<id>\d{1,16})\/?$/;

export const PAGES = { admin: "/admin", work: "", earnings: "/earnings", data: "/data" } as const;
export type Page = keyof typeof PAGES;

/** The pages that are open to a person. They start on the first. */
export function pagesFor({ roles, has_paid_work }: Place): Page[] {
  const admin = roles.includes("admin");
  const paid = roles.some((role) => role !== "admin" && role !== "researcher");
  const open = {
    admin,
    work: admin || paid,
    earnings: paid || has_paid_work || !roles.length,
    data: admin || roles.includes("researcher"),
  };
  return (Object.keys(PAGES) as Page[]).filter((page) => open[page]);
}

export const startPath = (place: Place) =>
  campaignPath(place.campaign, PAGES[pagesFor(place)[0] ?? "earnings"]);
