import { useMutation } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import { useCampaign } from "../campaign";

/** A plain link could neither post nor ask for the page's language. */
async function save(name: string, reply: Promise<{ data?: Blob }>) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await call(reply));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function useDownloads() {
  const { campaign } = useCampaign();
  const file = { params: { path: { campaign } }, parseAs: "blob" } as const;
  return {
    template: useMutation({
      mutationFn: () =>
        save("people.xlsx", api.GET("/api/campaigns/{campaign}/members/template/", file)),
    }),
    links: useMutation({
      mutationFn: (people: number[]) =>
        save(
          `${campaign}-links.xlsx`,
          api.POST("/api/campaigns/{campaign}/members/links/", { ...file, body: { people } }),
        ),
    }),
  };
}
