export function SubmissionFlags(_: { id: number }) {
  return null;
}
