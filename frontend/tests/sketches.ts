/** Structures written as short strings. The lyrics are model-written. */

import type { Label, Line, Section } from "../src/api/shapes";
import type { Edit } from "../src/structure/edits";
import { type Row, rowsOf, sectionsOf } from "../src/structure/rows";
import type { Readings } from "../src/structure/wording";

const SOUNDS: Record<string, string> = {
  小: "xiao3",
  河: "he2",
  唱: "chang4",
  歌: "ge1",
  远: "yuan3",
  山: "shan1",
  灯: "deng1",
  光: "guang1",
  很: "hen3",
  长: "zhang3",
  祥: "xiang2",
  𠮷: "ji2",
};
export const RHYMES = { he: 2, ge: 2, shan: 13, guang: 15, zhang: 15, chang: 15, xiang: 15 };

const read = (text: string) => [...text].map((char) => SOUNDS[char] ?? null);

export const machine = (...texts: string[]): Readings =>
  new Map(texts.map((text) => [text, { pinyin: read(text) }]));

/** `sketch("verse: 小河 / 唱歌", "interlude:")`. Line n has the ID `ln` and starts at n seconds. */
export function sketch(...sections: string[]): Section[] {
  let count = 0;
  const line = (text: string): Line => ({
    id: `l${++count}`,
    text,
    start_ms: count * 1000,
    pinyin: read(text),
    rhyme: false,
    rhyme_fixed: false,
  });
  return sections.map((section) => {
    const [label, texts] = section.split(/: ?/);
    return {
      label: label as Label,
      number: null,
      lines: texts ? texts.split(" / ").map(line) : [],
    };
  });
}

export const rows = (...sections: string[]) => rowsOf(sketch(...sections));

/** The inverse of `sketch`. */
export const outline = (sections: Section[]) =>
  sections.map(({ label, lines }) =>
    `${label}: ${lines.map(({ text }) => text).join(" / ")}`.trim(),
  );

/** Makes an edit as the editor does, through sections and back. */
export const edited = (before: Row[], at: number, edit: Edit) =>
  rowsOf(sectionsOf(edit(before, at)));
