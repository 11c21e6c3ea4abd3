import { useMutation } from "@tanstack/react-query";
import { createContext, use } from "react";
import { usePlace } from "../account/session";
import { cache, ME } from "../api/cache";
import { useFormats } from "../i18n/formats";
import { campaignPath } from "../shell/paths";

export const CampaignName = createContext("");

/** The campaign that these pages are about. */
export function useCampaign() {
  const campaign = use(CampaignName);
  const place = usePlace(campaign);
  const formats = useFormats();
  if (!place) throw new Error("These pages need a campaign that the person belongs to.");
  return {
    campaign,
    currency: place.currency,
    policyId: place.policy_id,
    money: (minor: number) => formats.money(minor, place.currency),
    /** The key of a query that any action in the campaign may outdate. */
    key: (...parts: unknown[]) => ["campaign", campaign, ...parts],
    /** `to("/songs", { phase })` is an admin page with its filters. */
    to: (page: string, filters?: Record<string, string>) =>
      campaignPath(campaign, `/admin${page}${filters ? `?${new URLSearchParams(filters)}` : ""}`),
  };
}

export async function refresh(campaign: string) {
  const keys = [["campaign", campaign], ME];
  await Promise.all(keys.map((queryKey) => cache.invalidateQueries({ queryKey })));
}

/** A change that stays busy until the page shows its effect. */
export function useAction<Result, Input = void>(
  run: (input: Input) => Promise<Result>,
  onDone?: (result: Result) => void,
) {
  const campaign = use(CampaignName);
  return useMutation({
    mutationFn: run,
    onSuccess: async (result) => {
      await refresh(campaign);
      onDone?.(result);
    },
    // A result may hold a password.
    gcTime: 0,
  });
}
