import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { PassRate } from "../../earnings/Standing";
import { useFormats } from "../../i18n/formats";
import { useWords, wordFor } from "../../i18n/words";
import type { Column } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { CountLink } from "../links";
import { sumOf } from "../PhaseCounts";
import { useMessages } from "./messages";

export type Member = Shapes["MemberRow"];

export function useMembers() {
  const { campaign, key } = useCampaign();
  return useQuery({
    queryKey: key("members"),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/members/", { params: { path: { campaign } } })),
  });
}

/** The groups that people have been put in. */
export function useGroups() {
  const groups = new Set(useMembers().data?.items.map(({ group }) => group));
  return [...groups].filter(Boolean).sort(inOrder);
}

/** Chinese by pinyin, and `group 2` before `group 10`. */
export const inOrder = new Intl.Collator("zh", { numeric: true }).compare;

/** The changes that need no form, for one person or many. */
export const SWITCHES = {
  suspend: { suspended: true },
  lift: { suspended: false },
  deactivate: { active: false },
  reactivate: { active: true },
};

export const stops = (change: string) => change === "suspend" || change === "deactivate";

/** As the overview counts them: a person without a group is under their first role. */
export const groupOf = (member: Member) => member.group || (member.roles[0] ?? "");

export function useGroupName() {
  const t = useMessages();
  const { roles } = useWords();
  return (group: string) =>
    Object.hasOwn(roles, group) ? wordFor(roles, group) : group || t.noRole;
}

export const standingOf = ({ suspended, warned }: Member) =>
  suspended ? "suspended" : warned ? "warned" : "good";

/** What a person or a group has done. */
export function useOutputColumns(): Column<Pick<Member, "output"> & Partial<Member>>[] {
  const t = useMessages();
  const { number } = useFormats();
  const { money, to } = useCampaign();
  return [
    { header: t.submitted, numeric: true, cell: ({ output }) => number(sumOf(output.submitted)) },
    { header: t.passRate, numeric: true, cell: ({ output }) => <PassRate {...output} /> },
    {
      header: t.overturned,
      numeric: true,
      cell: ({ output: { overturned }, person }) =>
        person ? (
          <CountLink
            count={overturned}
            href={to("/submissions", { person: `${person.id}`, outcome: "overturned" })}
          />
        ) : (
          number(overturned)
        ),
    },
    { header: t.earned, numeric: true, cell: ({ output }) => money(output.earned_minor) },
  ];
}
