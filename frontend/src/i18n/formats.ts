import { messages } from "./language";

function formatsFor(locale: string | undefined) {
  return {
    /** `minor` is in fen or cents. */
    money(minor: number, currency: string) {
      const style = { style: "currency", currency, currencyDisplay: "narrowSymbol" } as const;
      const format = new Intl.NumberFormat(locale, style);
      return format.format(minor / 10 ** (format.resolvedOptions().maximumFractionDigits ?? 2));
    },
    number: (value: number) => value.toLocaleString(locale),
    percent: (share: number) => share.toLocaleString(locale, { style: "percent" }),
    date: (iso: string) => new Date(iso).toLocaleDateString(locale, { dateStyle: "medium" }),
    dateTime: (iso: string) =>
      new Date(iso).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
    /** A rough length of time, in the one unit that suits it. */
    hours(hours: number) {
      const [unit, value] =
        hours < 1.5 ? ["minute", hours * 60] : hours < 48 ? ["hour", hours] : ["day", hours / 24];
      const style = { style: "unit", unit, unitDisplay: "long" } as const;
      return Math.max(1, Math.round(value)).toLocaleString(locale, style);
    },
    list: (items: string[]) => items.join(locale === "zh-CN" ? "、" : ", "),
  };
}

export const useFormats = messages(formatsFor("en-GB"), formatsFor("zh-CN"));

/** A place in a song: 3:07. */
export function clock(ms: number): string {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A line's time: 3:07.4. */
export function fineClock(ms: number): string {
  return `${clock(ms)}.${Math.floor((ms % 1000) / 100)}`;
}
