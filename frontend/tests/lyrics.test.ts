import { expect, test } from "vitest";
import { sectionNumbers } from "../src/lyrics/labels";
import { toneMarked } from "../src/lyrics/pinyin";
import { endingIndex } from "../src/lyrics/rhyme";
import { linesOf, passageOf, sectionSpans, sungAt } from "../src/lyrics/timing";
import { sketch } from "./sketches";

test.each(
  Object.entries({
    zhuo2: "zhuó",
    lv4: "lǜ",
    liu2: "liú",
    gui1: "guī",
    gou3: "gǒu",
    n2: "ń",
    le5: "le",
  }),
)("%s is written %s", (numbered, marked) => {
  expect(toneMarked(numbered)).toBe(marked);
});

test("an ending is counted in code points, passes over punctuation, and is never Latin", () => {
  const lines = linesOf(sketch("verse: 𠮷祥 / 小河！ / 小河 baby"));
  expect(lines.map(endingIndex)).toEqual([1, 1, -1]);
});

test("only a label that is used twice is numbered", () => {
  expect(sectionNumbers(sketch("verse: 河", "chorus: 山", "verse: 歌"))).toEqual([1, null, 2]);
});

test("a line plays to the next, but not through a long break", () => {
  const lines = linesOf(sketch("verse: 小河 / 远山"));
  expect(passageOf(lines, 0, 0, 60_000)).toEqual({ from: 1000, to: 2000 });
  expect(passageOf(lines, 1, 1, 60_000)).toEqual({ from: 2000, to: 17_000 });
});

test("a line with no time plays between the times around it, and is never the sung one", () => {
  const lines = linesOf(sketch("verse: 小河 / 唱歌 / 远山")).map((line) =>
    line.id === "l2" ? { ...line, start_ms: null } : line,
  );
  expect(passageOf(lines, 1, 1, 60_000)).toEqual({ from: 1000, to: 3000 });
  expect([0, 2500, 3000].map((ms) => sungAt(lines, ms))).toEqual([undefined, "l1", "l3"]);
});

test("sections tile the song, an instrumental one in the gap that it stands in", () => {
  expect(sectionSpans(sketch("intro:", "verse: 小河", "interlude:", "chorus: 远山"), 9000)).toEqual(
    [
      { label: "intro", from: 0, to: 1000 },
      { label: "verse", from: 1000, to: 1500 },
      { label: "interlude", from: 1500, to: 2000 },
      { label: "chorus", from: 2000, to: 9000 },
    ],
  );
});
