import { describe, expect, test } from "vitest";
import { linesOf } from "../src/lyrics/timing";
import * as edits from "../src/structure/edits";
import { sectionsOf } from "../src/structure/rows";
import { completed } from "../src/structure/wording";
import { edited, machine, outline, RHYMES, rows, sketch } from "./sketches";

const SONG = ["verse: 小河 / 唱歌 / 远山", "chorus: 灯光 / 很长"];
const known = machine("小河", "唱歌", "远山", "灯光", "很长");
const after = (at: number, edit: edits.Edit, song = SONG) =>
  outline(sectionsOf(edit(rows(...song), at)));

describe("sections", () => {
  test("a label covers the whole section, from any of its lines", () => {
    expect(after(2, edits.setLabel("bridge"))).toEqual(["bridge: 小河 / 唱歌 / 远山", SONG[1]]);
  });

  test("a divider starts a section with the same label, and taking it away joins the one above", () => {
    expect(after(1, edits.setDivider(true))).toEqual([
      "verse: 小河",
      "verse: 唱歌 / 远山",
      SONG[1],
    ]);
    expect(after(3, edits.setDivider(false))).toEqual(["verse: 小河 / 唱歌 / 远山 / 灯光 / 很长"]);
  });

  test("pulling a divider moves the nearer one and keeps both labels", () => {
    expect(after(2, edits.moveDivider)).toEqual([
      "verse: 小河 / 唱歌",
      "chorus: 远山 / 灯光 / 很长",
    ]);
    expect(after(4, edits.moveDivider)).toEqual([
      "verse: 小河 / 唱歌 / 远山 / 灯光",
      "chorus: 很长",
    ]);
  });

  test("an instrumental section is named for its place, and divides the one it lands in", () => {
    expect(after(0, edits.insertInstrumental("above"))[0]).toBe("intro:");
    expect(after(4, edits.insertInstrumental("below")).at(-1)).toBe("ending:");
    expect(after(3, edits.insertInstrumental("below")).slice(1)).toEqual([
      "chorus: 灯光",
      "interlude:",
      "chorus: 很长",
    ]);
  });

  test("deleting a section's first line keeps the section", () => {
    expect(after(3, edits.remove)).toEqual([SONG[0], "chorus: 很长"]);
  });

  test.each([
    ["the label it has", 0, edits.setLabel("verse")],
    ["a divider above the first line", 0, edits.setDivider(false)],
    ["a merge of the last line", 4, edits.merge(known)],
    ["a merge across a divider", 2, edits.merge(known)],
    ["a split with nothing before it", 0, edits.split(0, known, [])],
    ["a line of spaces", 0, edits.insertLine("  ", "below")],
  ])("%s is no edit, and so no step to undo", (_name, at, edit) => {
    const before = rows(...SONG);
    expect(edit(before, at)).toBe(before);
  });
});

describe("lines", () => {
  test("a merged line has the first one's ID and time, and both readings", () => {
    expect(edited(rows(...SONG), 0, edits.merge(known))[0]?.line).toMatchObject({
      id: "l1",
      start_ms: 1000,
      text: "小河 唱歌",
      pinyin: ["xiao3", "he2", null, "chang4", "ge1"],
    });
  });

  test("lines too long for the server to take as one are not merged", () => {
    const before = rows(`verse: ${"河".repeat(150)} / ${"山".repeat(150)}`);
    expect(edits.merge(known)(before, 0)).toBe(before);
  });

  test("splitting a merged line gives the second its ID and time back, however it was edited", () => {
    const steps = [
      edits.merge(known),
      edits.setText("啊小河 唱山歌", known),
      edits.split(3, known, []),
    ];
    const parted = steps.reduce((before, edit) => edited(before, 0, edit), rows(...SONG));
    expect(parted[1]?.line).toMatchObject({ id: "l2", start_ms: 2000, text: "唱山歌" });
  });

  test("so does splitting a line that someone else merged", () => {
    const parted = edited(
      rows("verse: 小河 唱歌"),
      0,
      edits.split(2, known, linesOf(sketch(...SONG))),
    );
    expect(parted).toMatchObject(rows("verse: 小河 / 唱歌"));
  });

  test("any other split makes a new line, whose time nobody knows yet", () => {
    const [head, tail] = edited(rows("verse: 𠮷祥"), 0, edits.split(1, known, []));
    expect(head?.line).toMatchObject({ id: "l1", text: "𠮷", start_ms: 1000, pinyin: ["ji2"] });
    expect(tail?.line).toMatchObject({ text: "祥", start_ms: null, pinyin: ["xiang2"] });
    expect(tail?.line?.id).not.toBe("l1");
  });

  test("a line divides at the space nearest its middle", () => {
    expect(edits.naturalBreak("啊 小河唱歌 远山灯光")).toBe(6);
    expect(edits.naturalBreak("小河唱歌")).toBeUndefined();
  });
});

describe("what a person fixed", () => {
  const chosen = edited(rows(...SONG), 4, edits.setReading(1, "chang2", known));
  const pinyinAfter = (at: number, edit: edits.Edit, text: string) =>
    linesOf(completed(sectionsOf(edit(chosen, at)), machine(text), RHYMES)).find(
      (line) => line.text === text,
    )?.pinyin;

  test("a reading survives retyping, and the machine reads the new characters", () => {
    const pinyin = pinyinAfter(4, edits.setText("𠮷河很长", known), "𠮷河很长");
    expect(pinyin).toEqual(["ji2", "he2", "hen3", "chang2"]);
  });

  test("a reading survives a merge and a split", () => {
    expect(pinyinAfter(3, edits.merge(known), "灯光 很长")?.at(-1)).toBe("chang2");
    expect(pinyinAfter(4, edits.split(1, known, []), "长")).toEqual(["chang2"]);
  });

  test("someone else's reading survives too", () => {
    const theirs = rows("verse: 很长");
    theirs[0]?.line?.pinyin.splice(1, 1, "chang2");
    const retyped = sectionsOf(edits.setText("河很长", known)(theirs, 0));
    expect(linesOf(completed(retyped, machine("河很长"), RHYMES))[0]?.pinyin.at(-1)).toBe("chang2");
  });

  test("a rhyme mark stands against the rule until it is given back", () => {
    const marks = (edit: edits.Edit, from = rows(...SONG)) =>
      linesOf(completed(sectionsOf(edit(from, 2)), known, RHYMES)).map(({ rhyme }) => rhyme);
    const fixed = edited(rows(...SONG), 2, edits.fixRhyme(true));
    expect(marks(edits.setDivider(true), fixed)).toEqual([true, true, true, true, true]);
    expect(marks(edits.fixRhyme(null), fixed)).toEqual([true, true, false, true, true]);
  });
});
