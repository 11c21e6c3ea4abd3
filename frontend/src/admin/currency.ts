/** How many decimal places a currency's minor unit takes: 2 for the fen, 0 for the yen. */
export function minorDigits(currency: string): number {
  const format = new Intl.NumberFormat("en", { style: "currency", currency });
  return format.resolvedOptions().maximumFractionDigits ?? 2;
}

/** As a plain number of currency units: 280 fen is "2.80". */
export function inUnits(minor: number, currency: string): string {
  const digits = minorDigits(currency);
  return (minor / 10 ** digits).toFixed(digits);
}

/** A typed amount in minor units: "2.8" is 280 fen. Null if it is not a whole number of them. */
export function inMinor(typed: string, currency: string): number | null {
  const plain = typed.normalize("NFKC").replace("。", ".").trim();
  const [, whole, fraction = ""] = plain.match(/^(\d+)(?:\.(\d*))?$/) ?? [];
  const digits = minorDigits(currency);
  return whole && fraction.length <= digits ? Number(whole + fraction.padEnd(digits, "0")) : null;
}
