import type { Shapes } from "../api/shapes";
import { betweenLines } from "./edits";
import { type Row, rowOfLine, rowsOf } from "./rows";

export type Doubt = Shapes["Doubt"] & { at: number };

/** The suggestion's doubts in order, less those about something that has since been changed. */
export function openDoubts(suggestion: Shapes["Suggestion"] | null, rows: Row[]): Doubt[] {
  const suggested = rowsOf(suggestion?.sections ?? []);
  return (suggestion?.doubts ?? [])
    .map((doubt) => ({ ...doubt, at: rowOfLine(rows, doubt.line) }))
    .filter(({ line, about, index, at }) => {
      const [was, now] = [suggested[rowOfLine(suggested, line)], rows[at]];
      if (!was?.line || !now?.line) return false;
      if (about === "label") return was.label === now.label;
      if (about === "boundary") return was.opens === now.opens && betweenLines(rows, at);
      const place = index ?? 0;
      return was.line.text === now.line.text && was.line.pinyin[place] === now.line.pinyin[place];
    })
    .sort((a, b) => a.at - b.at || (a.index ?? -1) - (b.index ?? -1));
}

/** The doubt after or before a place, going round at the ends. */
export function doubtFrom(doubts: Doubt[], at: number, char: number | null, by: 1 | -1) {
  const ordered = by > 0 ? doubts : doubts.toReversed();
  const beyond = (doubt: Doubt) => by * (doubt.at - at || (doubt.index ?? -1) - (char ?? -1)) > 0;
  return ordered.find(beyond) ?? ordered[0];
}
