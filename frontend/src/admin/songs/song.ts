import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import { useCampaign } from "../campaign";

export function useSong(number: number) {
  const { campaign, key } = useCampaign();
  return useQuery({
    queryKey: key("song", number),
    queryFn: () =>
      call(
        api.GET("/api/campaigns/{campaign}/songs/{number}/", {
          params: { path: { campaign, number } },
        }),
      ),
  });
}
