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
