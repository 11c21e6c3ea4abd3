export function SubmissionAppeal(_: { id: number }) {
  return null;
}
