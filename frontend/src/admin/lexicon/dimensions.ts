import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import { useLanguage } from "../../i18n/language";
import { useCampaign } from "../campaign";

/** The lexicon's dimensions, each with its name in the reader's language. */
export function useDimensions() {
  const language = useLanguage();
  const { campaign, key } = useCampaign();
  const { data } = useQuery({
    queryKey: key("lexicon-dimensions"),
    queryFn: () =>
      call(
        api.GET("/api/campaigns/{campaign}/lexicon/dimensions/", {
          params: { path: { campaign } },
        }),
      ),
  });
  return (data?.items ?? []).map((one) => ({ ...one, name: one.label?.[language] ?? one.id }));
}
