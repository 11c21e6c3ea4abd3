/** A line's characters and their readings, by code point, through every change to its text. */

import type { Section, Shapes } from "../api/shapes";
import { type RhymeTable, rhymesByRule } from "../lyrics/rhyme";
import type { DraftLine, Identity } from "./rows";

export const MAX_LINE_LENGTH = 300;

/** What the server makes of each text. A suggestion gives the readings but not the others. */
export type Readings = ReadonlyMap<string, Partial<Shapes["LineReadings"]>>;

export interface Cell {
  char: string;
  reading: string | null;
  /** A person chose the reading. */
  own: boolean;
  /** The line that started here before a merge. */
  starts?: Identity;
}

export const unread = (char: string): Cell => ({ char, reading: null, own: false });

/** In a line that came from someone else, a reading that is not the machine's is a person's. */
export function cellsOf(line: DraftLine, known: Readings): Cell[] {
  const machine = known.get(line.text)?.pinyin;
  return [...line.text].map((char, n) => {
    const reading = line.pinyin[n] ?? null;
    const own = line.own ? line.own.includes(n) : reading !== null && reading !== machine?.[n];
    return { char, reading, own, starts: line.merged?.[n] };
  });
}

export function withCells(line: DraftLine, cells: Cell[]): DraftLine {
  const first = cells.findIndex(({ char }) => char.trim());
  const kept = cells.slice(first, cells.findLastIndex(({ char }) => char.trim()) + 1);
  return {
    ...line,
    text: kept.map(({ char }) => char).join(""),
    pinyin: kept.map(({ reading }) => reading),
    own: kept.flatMap(({ own }, n) => (own ? [n] : [])),
    merged: Object.fromEntries(kept.flatMap(({ starts }, n) => (n && starts ? [[n, starts]] : []))),
  };
}

/** The cells of `text`, which keep their readings where they are the characters that were there. */
export function retyped(cells: Cell[], text: string): Cell[] {
  const chars = [...text];
  // The longest common subsequence of each pair of tails.
  const width = chars.length + 1;
  const table = new Uint16Array((cells.length + 1) * width);
  const longest = (a: number, b: number) => table[a * width + b] ?? 0;
  for (let a = cells.length - 1; a >= 0; a--) {
    for (let b = chars.length - 1; b >= 0; b--) {
      table[a * width + b] =
        cells[a]?.char === chars[b]
          ? longest(a + 1, b + 1) + 1
          : Math.max(longest(a + 1, b), longest(a, b + 1));
    }
  }
  let a = 0;
  return chars.map((char, b) => {
    while (a < cells.length && cells[a]?.char !== char && longest(a + 1, b) > longest(a, b + 1))
      a++;
    return cells[a]?.char === char ? (cells[a++] as Cell) : unread(char);
  });
}

/** Sections as they are shown and submitted: the machine fills in all that no person has fixed. */
export function completed(sections: Section[], known: Readings, table: RhymeTable): Section[] {
  return sections.map((section) => {
    const lines = section.lines.map((line) => reread(line, known));
    const byRule = rhymesByRule(lines, table);
    const marked = lines.map((line, n) =>
      line.rhyme_fixed || line.rhyme === byRule[n] ? line : { ...line, rhyme: !!byRule[n] },
    );
    return { ...section, lines: marked };
  });
}

function reread(line: DraftLine, known: Readings): DraftLine {
  const { own, pinyin } = line;
  const machine = known.get(line.text)?.pinyin;
  if (!own || !machine) return line;
  const read = machine.map((reading, n) => (own.includes(n) ? (pinyin[n] ?? null) : reading));
  return read.every((reading, n) => reading === pinyin[n]) ? line : { ...line, pinyin: read };
}
