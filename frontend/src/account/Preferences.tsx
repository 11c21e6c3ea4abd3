import { THEMES, theme } from "../design/theme";
import { LANGUAGE_TAGS, language, useLanguage } from "../i18n/language";
import { Button } from "../ui/Button";
import { useMessages } from "./messages";

export function Preferences() {
  const t = useMessages();
  const other = useLanguage() === "zh" ? "en" : "zh";
  return (
    <>
      <Button variant="quiet" lang={LANGUAGE_TAGS[other]} onClick={() => language.set(other)}>
        {other === "zh" ? "中文" : "English"}
      </Button>
      <select
        className="bare"
        aria-label={t.theme}
        value={theme.useValue()}
        onChange={(event) => theme.set(THEMES[event.target.selectedIndex] ?? "system")}
      >
        {THEMES.map((name) => (
          <option key={name} value={name}>
            {t.themes[name]}
          </option>
        ))}
      </select>
    </>
  );
}
