export function SubmissionGold(_: { id: number }) {
  return null;
}
