export function LexiconPage() {
  return null;
}
