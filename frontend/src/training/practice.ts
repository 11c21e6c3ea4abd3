import { campaignPath } from "../shell/paths";

export const REFRESH_MS = 20_000;

export const PRACTICE_KINDS = {
  professional: "structure_practice",
  amateur: "description_practice",
} as const;

export const reviewPath = (campaign: string, answer: number) =>
  campaignPath(campaign, `?practice=${answer}`);
