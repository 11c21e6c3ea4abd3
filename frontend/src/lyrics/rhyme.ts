import type { Line } from "../api/shapes";

/** Each toneless syllable's rhyme group, from the policy. */
export type RhymeTable = Record<string, number>;

/** Which code point carries the line's ending; -1 if none does, as when it ends in `baby`. */
export function endingIndex({ text, pinyin }: Line): number {
  const last = [...text].findLastIndex((char, n) => pinyin[n] || /[\p{L}\p{N}]/u.test(char));
  return pinyin[last] ? last : -1;
}

export function rhymeGroup(line: Line, table: RhymeTable): number | undefined {
  return table[line.pinyin[endingIndex(line)]?.slice(0, -1) ?? ""];
}

/** Whether each line of a section ends in the same group as another. */
export function rhymesByRule(lines: Line[], table: RhymeTable): boolean[] {
  const groups = lines.map((line) => rhymeGroup(line, table));
  return groups.map(
    (group) => group !== undefined && groups.indexOf(group) !== groups.lastIndexOf(group),
  );
}
