import { useEffect, useLayoutEffect, useRef } from "react";
import { composing } from "../keys/chords";
import { useMessages } from "./messages";
import { MAX_LINE_LENGTH } from "./wording";

interface Props {
  text: string;
  /** The code point to select, so that typing replaces it. */
  char: number | null;
  /** Null if the change was abandoned. */
  onDone: (text: string | null) => void;
}

export function LineField({ text, char, onDone }: Props) {
  const t = useMessages();
  const field = useRef<HTMLInputElement>(null);
  const done = useRef(false);
  useLayoutEffect(() => {
    // A selection counts UTF-16 units, of which 𠮷 has two.
    const units = (points: number) => [...text].slice(0, points).join("").length;
    const [from, to] = char === null ? [text.length, text.length] : [units(char), units(char + 1)];
    field.current?.focus();
    field.current?.setSelectionRange(from, to);
  }, [text, char]);
  const finish = (result: string | null) => {
    if (!done.current) onDone(result);
    done.current = true;
  };
  useEffect(() => {
    // A reload or a closed tab blurs nothing, and would lose what has been typed.
    const keep = () => finish(field.current?.value ?? null);
    addEventListener("pagehide", keep);
    return () => removeEventListener("pagehide", keep);
  });
  return (
    <>
      <input
        ref={field}
        className="line-field"
        lang="zh-Hans"
        aria-label={t.lineText}
        defaultValue={text}
        maxLength={MAX_LINE_LENGTH}
        autoComplete="off"
        // Switching windows, as to a dictionary, leaves the field open.
        onBlur={(event) => document.hasFocus() && finish(event.target.value)}
        onKeyDown={(event) => {
          if (composing(event.nativeEvent) || !["Enter", "Escape"].includes(event.key)) return;
          event.preventDefault();
          finish(event.key === "Enter" ? event.currentTarget.value : null);
        }}
      />
      <span className="muted small">{t.typingKeys}</span>
    </>
  );
}
