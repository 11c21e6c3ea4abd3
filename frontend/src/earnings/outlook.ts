import { useQuery } from "@tanstack/react-query";
import { usePlace } from "../account/session";
import { api, call } from "../api/client";
import { policyQuery } from "../api/policies";
import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { useStandingWords } from "./standingWords";

export type Outlook = Shapes["Outlook"];
export type Policy = Shapes["Version"]["policy"];

const REFRESH_MS = 60_000;

/** The person's standing, with the policy that explains it. */
export function useOutlook(campaign: string) {
  const place = usePlace(campaign);
  const query = useQuery({
    queryKey: ["own-earnings", campaign, "standing", place?.suspended],
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/me/standing/", { params: { path: { campaign } } })),
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  const version = useQuery({ ...policyQuery(place?.policy_id ?? 0), enabled: !!place });
  return { query, policy: version.data?.policy };
}

/** Why a person is suspended, or how near they are to a warning or a suspension. */
export function useSituation() {
  const t = useStandingWords();
  const { percent } = useFormats();
  return (outlook: Outlook, { standing }: Policy) => {
    const { status, cause, fails_to_warning, fails_to_suspension } = outlook;
    if (status === "suspended") return t.causes[cause ?? "admin"](percent(standing.suspend_below));
    if (status === "good") return fails_to_warning ? t.toWarning(fails_to_warning) : "";
    const near = !!fails_to_suspension && t.toSuspension(fails_to_suspension);
    return t.prose(t.warned(percent(standing.warn_below)), near);
  };
}
