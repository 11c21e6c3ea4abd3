export function Quota(_: { campaign: string }) {
  return null;
}
