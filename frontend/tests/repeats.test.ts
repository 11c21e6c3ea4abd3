import { expect, test } from "vitest";
import type { Line } from "../src/api/shapes";
import * as edits from "../src/structure/edits";
import { appliedToRepeats, correction, type Likeness } from "../src/structure/repeats";
import { sectionsOf } from "../src/structure/rows";
import { edited, machine, outline, rows } from "./sketches";

const known = machine();

/** Makes the corrections in turn, and then carries them to the repeats. */
function carried(song: string[], ...steps: [number, edits.Edit, Likeness][]) {
  let now = rows(...song);
  const corrections = steps.map(([at, edit, likeness]) => {
    const made = correction(edit, likeness, now, at);
    now = edited(now, at, edit);
    return made;
  });
  return appliedToRepeats(now, corrections)?.rows;
}

const CHORUS = "chorus: 灯光 / 很长";
const SONG = [CHORUS, "verse: 小河 / 灯光", CHORUS];

test("retyped words reach every line that had the same words, and keep its time", () => {
  const result = carried(SONG, [0, edits.setText("远山", known), "line"]) ?? [];
  expect(outline(sectionsOf(result))).toEqual([
    "chorus: 远山 / 很长",
    "verse: 小河 / 远山",
    "chorus: 远山 / 很长",
  ]);
  expect(result[4]?.line).toMatchObject({ id: "l5", start_ms: 5000 });
});

test("a merge is repeated only where the same line follows", () => {
  const result = carried(SONG, [0, edits.merge(known), "next"]) ?? [];
  expect(outline(sectionsOf(result))).toEqual(["chorus: 灯光 很长", SONG[1], "chorus: 灯光 很长"]);
});

test("a label does not reach a section that merely quotes one line", () => {
  const result = carried(SONG, [0, edits.setLabel("bridge"), "neighbour"]) ?? [];
  expect(sectionsOf(result).map(({ label }) => label)).toEqual(["bridge", "verse", "bridge"]);
});

test("several corrections are repeated in their order", () => {
  const result = carried(
    SONG,
    [1, edits.setText("唱歌", known), "line"],
    [0, edits.merge(known), "next"],
  );
  expect(outline(sectionsOf(result ?? [])).at(-1)).toBe("chorus: 灯光 唱歌");
});

test("a split line's time reaches its repeat as a distance from the line above", () => {
  const song = ["chorus: 灯光 很长", "verse: 小河", "chorus: 灯光 很长"];
  const parted = edited(rows(...song), 0, edits.split(2, known, []));
  const stamp = edits.timeLike(parted[0]?.line as Line, 1400);
  const result = carried(song, [0, edits.split(2, known, []), "line"], [1, stamp, "line"]);
  expect(result?.map(({ line }) => line?.start_ms)).toEqual([1000, 1400, 2000, 3000, 3400]);
});

test("nothing is offered without a repeat, or for a correction that was taken back", () => {
  expect(carried(SONG, [2, edits.setText("远山", known), "line"])).toBeUndefined();
  expect(
    carried(
      SONG,
      [1, edits.setDivider(true), "neighbour"],
      [1, edits.setDivider(false), "neighbour"],
    ),
  ).toBeUndefined();
});
