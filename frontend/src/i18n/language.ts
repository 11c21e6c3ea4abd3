import { preference } from "../design/preference";

export type Language = "en" | "zh";
export const LANGUAGE_TAGS = { en: "en", zh: "zh-Hans" } as const;

const fromBrowser = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));

export const language = preference<Language>(
  "language",
  ["en", "zh"],
  fromBrowser?.toLowerCase().startsWith("zh") ? "zh" : "en",
  (value) => {
    document.documentElement.lang = LANGUAGE_TAGS[value];
  },
);

export const useLanguage = language.useValue;

/** A hook for a feature's words. The Chinese must have the shape of the English. */
export function messages<T>(en: T, zh: NoInfer<T>): () => T {
  return () => (useLanguage() === "zh" ? zh : en);
}
