export function GoldPage() {
  return null;
}
