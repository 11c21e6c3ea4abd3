import { messages } from "../../i18n/language";

/** A day is "2026-03-09", as the API gives it. It is read as UTC, so that no zone shifts it. */
export const dayOf = (date: Date) => date.toISOString().slice(0, 10);

const namesIn = (locale: string) => {
  const named = (style: Intl.DateTimeFormatOptions) => {
    const format = new Intl.DateTimeFormat(locale, { ...style, timeZone: "UTC" });
    return (day: string) => format.format(new Date(day));
  };
  return { short: named({ month: "short", day: "numeric" }), full: named({ dateStyle: "medium" }) };
};

export const useDayNames = messages(namesIn("en-GB"), namesIn("zh-CN"));
