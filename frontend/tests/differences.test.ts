import { expect, test } from "vitest";
import type { Section, Shapes } from "../src/api/shapes";
import { linesOf } from "../src/lyrics/timing";
import { blocksOf, type Picks, resultOf, type Segment } from "../src/ruling/differences";
import { rowsOf } from "../src/structure/rows";
import { completed } from "../src/structure/wording";
import { machine, outline, RHYMES, sketch } from "./sketches";

/** How many rows each side has in a segment, and what differs there, as the server aligns them. */
type Cut = [left: number, right: number, ...aspects: Segment["aspects"]];

function compared(left: Section[], right: Section[], ...cuts: Cut[]) {
  const answer = (sections: Section[]) => ({
    sections: completed(sections, machine(), RHYMES),
    skip: [],
  });
  const sides = { left: answer(left), right: answer(right) };
  const [lefts = [], rights = []] = [sides.left, sides.right].map(({ sections }) =>
    rowsOf(sections).map((row) => ({ ...row, marks: [] })),
  );
  const segments = cuts.map(([onLeft, onRight, ...aspects], n) => ({
    left: lefts.splice(0, onLeft),
    right: rights.splice(0, onRight),
    aspects,
    difference: aspects.length ? n + 1 : null,
  }));
  const comparison: Shapes["Comparison"] = { ...sides, segments };
  const blocks = blocksOf(comparison, RHYMES);
  return {
    decisions: blocks.filter(({ decision }) => decision !== null).length,
    result: (picks: Picks) => resultOf(comparison, blocks, picks).sections,
  };
}

test("a moved divider is one decision", () => {
  const { decisions, result } = compared(
    sketch("verse: 灯 / 山", "chorus: 河"),
    sketch("verse: 灯", "chorus: 山 / 河"),
    [1, 1],
    [1, 1, "boundary", "label"],
    [1, 1, "boundary"],
  );
  expect(decisions).toBe(1);
  expect(outline(result({ 0: "right" }))).toEqual(["verse: 灯", "chorus: 山 / 河"]);
  expect(outline(result({}))).toEqual(["verse: 灯 / 山", "chorus: 河"]);
});

test("a rhyme that differs only because another line does is no decision", () => {
  const [left, right] = [sketch("verse: 小河 / 唱歌"), sketch("verse: 小河 / 远山")];
  expect(compared(left, right, [1, 1, "rhyme"], [1, 1, "words", "rhyme"]).decisions).toBe(1);
});

test("a rhyme that a person set is a decision", () => {
  const right = sketch("verse: 小河 / 唱歌");
  Object.assign(linesOf(right)[0] ?? {}, { rhyme_fixed: true });
  const { result } = compared(sketch("verse: 小河 / 唱歌"), right, [1, 1, "rhyme"], [1, 1]);
  expect(linesOf(result({ 0: "right" }))[0]).toMatchObject({ rhyme: false, rhyme_fixed: true });
});

test("a line that one side added joins the section under the label that was chosen", () => {
  const { result } = compared(
    sketch("verse: 灯"),
    sketch("chorus: 灯 / 山"),
    [1, 1, "label"],
    [0, 1, "words"],
  );
  expect(outline(result({ 0: "left", 1: "right" }))).toEqual(["verse: 灯 / 山"]);
});

test("lines taken from both sides never share an ID", () => {
  const { result } = compared(
    sketch("verse: 灯 / 山 / 河"),
    sketch("verse: 灯山 / 歌"),
    [2, 1, "breaks"],
    [1, 1, "words"],
  );
  const lines = linesOf(result({ 0: "left", 1: "right" }));
  expect(lines.map(({ text }) => text)).toEqual(["灯", "山", "歌"]);
  expect(new Set(lines.map(({ id }) => id)).size).toBe(3);
});
