/** Names a key press, such as `Mod+Shift+Z`. Mod is Ctrl, or ⌘ on a Mac. */

type Press = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

const BY_PLACE: Record<string, string> = {
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Equal: "=",
  Minus: "-",
  NumpadEnter: "Enter",
  Period: ".",
  Slash: "/",
};

/** A Chinese input method reports `Process`, or `。` for `.`, so the key's place stands in. */
export function chordOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Press): string {
  const placed = BY_PLACE[code] ?? code.replace(/^(Key|Digit|Numpad)(?=.$)/, "");
  const name = /^[a-z]$/i.test(key)
    ? key.toUpperCase()
    : /^(Arrow|Home|End)/.test(key)
      ? key
      : placed;
  const held = [(ctrlKey || metaKey) && "Mod", altKey && "Alt", shiftKey && "Shift"];
  return [...held.filter(Boolean), name].join("+");
}

/** The press belongs to an input method. Safari ends a composition before its last key arrives. */
export const composing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

const MAC = /Mac|iPhone|iPad/.test(globalThis.navigator?.userAgent ?? "");
const PRINTED: Record<string, string> = {
  Mod: MAC ? "⌘" : "Ctrl",
  Alt: MAC ? "⌥" : "Alt",
  Shift: "⇧",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  Delete: "Del",
  Backspace: "⌫",
};

export function printed(chord: string): string {
  if (chord === "Shift+/") return "?";
  return chord
    .split("+")
    .map((part) => PRINTED[part] ?? part)
    .join(" ");
}
