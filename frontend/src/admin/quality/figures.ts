export const coefficient = (value: number | null) => value?.toFixed(3) ?? "–";

export const finePercent = (share: number) => `${(100 * share).toFixed(1)}%`;
