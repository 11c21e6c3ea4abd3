import { expect, test } from "vitest";
import { chordOf } from "../src/keys/chords";

const NONE = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  ["a full stop from a Chinese input method", { key: "。", code: "Period" }, "."],
  ["a key that an input method has taken", { key: "Process", code: "KeyM" }, "M"],
  ["a letter where another layout puts it", { key: "a", code: "KeyQ" }, "A"],
  ["a shifted digit", { key: "$", code: "Digit4", shiftKey: true }, "Shift+4"],
  ["a digit of the number pad", { key: "4", code: "Numpad4" }, "4"],
  ["an arrow of the number pad", { key: "ArrowLeft", code: "Numpad4" }, "ArrowLeft"],
  ["⌘ on a Mac", { key: "z", code: "KeyZ", metaKey: true }, "Mod+Z"],
  ["⌥ on a Mac", { key: "π", code: "KeyP", altKey: true }, "Alt+P"],
])("%s", (_name, press, chord) => {
  expect(chordOf({ ...NONE, ...press })).toBe(chord);
});
