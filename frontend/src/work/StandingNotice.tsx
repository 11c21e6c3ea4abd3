export function StandingNotice(_: { campaign: string }) {
  return null;
}
