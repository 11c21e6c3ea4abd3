import { useMutation } from "@tanstack/react-query";
import { api } from "../../api/client";
import { saveFile } from "../../earnings/Downloads";
import { useCampaign } from "../campaign";

export function useDownloads() {
  const { campaign } = useCampaign();
  const file = { params: { path: { campaign } }, parseAs: "blob" } as const;
  return {
    template: useMutation({
      mutationFn: () => saveFile(api.GET("/api/campaigns/{campaign}/members/template/", file)),
    }),
    links: useMutation({
      mutationFn: (people: number[]) =>
        saveFile(
          api.POST("/api/campaigns/{campaign}/members/links/", { ...file, body: { people } }),
        ),
    }),
  };
}
