/** Every change to a structure, as a function of its rows and a place in them. */

import type { Label, Line } from "../api/shapes";
import { type DraftLine, newLineId, type Row, sectionEnd, sectionStart } from "./rows";
import { cellsOf, MAX_LINE_LENGTH, type Readings, retyped, unread, withCells } from "./wording";

/** Returns the same array if there is nothing to change. */
export type Edit = (rows: Row[], at: number) => Row[];

const patched = (rows: Row[], at: number, changes: Partial<Row>) =>
  rows.map((row, n) => (n === at ? { ...row, ...changes } : row));

const onLine =
  (change: (line: DraftLine) => DraftLine): Edit =>
  (rows, at) => {
    const line = rows[at]?.line;
    const changed = line && change(line);
    return changed && changed !== line ? patched(rows, at, { line: changed }) : rows;
  };

const blankLine = (): DraftLine => ({
  id: newLineId(),
  text: "",
  start_ms: null,
  pinyin: [],
  rhyme: false,
  rhyme_fixed: false,
});

export const setLabel =
  (label: Label): Edit =>
  (rows, at) => {
    if (!rows[at] || rows[at].label === label) return rows;
    return patched(rows, sectionStart(rows, at), { label, number: null });
  };

/** Only between two lines can a divider come or go. */
export const betweenLines = (rows: Row[], at: number) => !!rows[at]?.line && !!rows[at - 1]?.line;

export const setDivider =
  (opens: boolean): Edit =>
  (rows, at) =>
    betweenLines(rows, at) && rows[at]?.opens !== opens
      ? patched(rows, at, { opens, number: null })
      : rows;

export const startSection =
  (label: Label): Edit =>
  (rows, at) =>
    setLabel(label)(setDivider(true)(rows, at), at);

/** Moves the nearer end of the section so that a section starts at this line. */
export const moveDivider: Edit = (rows, at) => {
  const [from] = [sectionEnd(rows, at), sectionStart(rows, at)]
    .filter((n) => betweenLines(rows, n))
    .sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
  const moved = from === undefined ? undefined : rows[from];
  if (from === undefined || !moved || rows[at]?.opens) return rows;
  const { label, number } = moved;
  return patched(patched(rows, from, { opens: false }), at, { opens: true, label, number });
};

export const setTime = (start_ms: number) => onLine((line) => ({ ...line, start_ms }));

/** Times a line that has no time as its repeat was timed: so long after the line `above`. */
export const timeLike =
  (above: Line, start_ms: number): Edit =>
  (rows, at) => {
    const [before, line, next] = [-1, 0, 1].map((by) => rows[at + by]?.line);
    const fits = line?.start_ms === null && before?.text === above.text;
    if (!fits || before.start_ms === null || above.start_ms === null) return rows;
    const time = before.start_ms + start_ms - above.start_ms;
    const inOrder = time >= before.start_ms && time <= (next?.start_ms ?? time);
    return inOrder ? setTime(time)(rows, at) : rows;
  };

/** Null gives the mark back to the rule. */
export const fixRhyme = (rhyme: boolean | null) =>
  onLine((line) => ({ ...line, rhyme: rhyme ?? line.rhyme, rhyme_fixed: rhyme !== null }));

export const setText = (text: string, known: Readings) =>
  onLine((line) =>
    text.trim() === line.text ? line : withCells(line, retyped(cellsOf(line, known), text)),
  );

export const setReading = (index: number, reading: string, known: Readings) =>
  onLine((line) => {
    const cells = cellsOf(line, known);
    const chosen = cells.map((cell, n) => (n === index ? { ...cell, reading, own: true } : cell));
    return line.pinyin[index] === reading ? line : withCells(line, chosen);
  });

export const remove: Edit = (rows, at) => {
  const [row, next] = [rows[at], rows[at + 1]];
  if (!row) return rows;
  const heir = row.opens && next && !next.opens;
  return (heir ? patched(rows, at + 1, { ...row, line: next.line }) : rows).toSpliced(at, 1);
};

/** Joins the section's next line to this one, which keeps its ID and time. */
export const merge =
  (known: Readings): Edit =>
  (rows, at) => {
    const [first, second] = [rows[at]?.line, rows[at + 1]?.line];
    if (!first || !second || rows[at + 1]?.opens) return rows;
    const starts = { id: second.id, start_ms: second.start_ms };
    const added = cellsOf(second, known).map((cell, n) => (n ? cell : { ...cell, starts }));
    const cells = [...cellsOf(first, known), unread(" "), ...added];
    if (cells.length > MAX_LINE_LENGTH) return rows;
    const identity = { id: first.id, start_ms: first.start_ms ?? second.start_ms };
    return remove(
      patched(rows, at, { line: withCells({ ...second, ...identity }, cells) }),
      at + 1,
    );
  };

/** The space nearest the middle, where a line most likely divides. */
export function naturalBreak(text: string): number | undefined {
  const chars = [...text];
  const gaps = chars.flatMap((char, n) => (n && /\s/.test(char) ? [n] : []));
  return gaps.sort((a, b) => Math.abs(2 * a - chars.length) - Math.abs(2 * b - chars.length))[0];
}

/**
 * Cuts before code point `index`. The rest is a new line without a time, unless it was merged
 * away, here or by whoever edited `origin` before: then it gets its ID and time back.
 */
export const split =
  (index: number, known: Readings, origin: Line[]): Edit =>
  (rows, at) => {
    const row = rows[at];
    if (!row?.line) return rows;
    const { line } = row;
    const cells = cellsOf(line, known);
    const head = withCells({ ...line, rhyme_fixed: false }, cells.slice(0, index));
    const tail = withCells(line, cells.slice(index));
    if (!head.text || !tail.text) return rows;
    const used = new Set(rows.map((one) => one.line?.id));
    const later = origin.slice(origin.findIndex(({ id }) => id === line.id) + 1);
    const nextUsed = later.findIndex(({ id }) => used.has(id));
    const gone = nextUsed < 0 ? later : later.slice(0, nextUsed);
    const starts = cells.slice(index).find(({ char }) => char.trim())?.starts;
    const { id, start_ms } =
      (starts && !used.has(starts.id) ? starts : undefined) ??
      gone.find(({ text }) => tail.text.startsWith(text)) ??
      blankLine();
    const rest = { ...row, opens: false, number: null, line: { ...tail, id, start_ms } };
    return rows.toSpliced(at, 1, { ...row, line: head }, rest);
  };

/** A new line in this row's section. An instrumental section takes it as its first. */
export const insertLine =
  (text: string, where: "above" | "below"): Edit =>
  (rows, at) => {
    const line = withCells(blankLine(), [...text].map(unread));
    const row = rows[at];
    if (!line.text) return rows;
    if (!row) return [{ label: "verse", opens: true, number: null, line }];
    if (!row.line) return patched(rows, at, { line });
    const [upper, lower] = where === "above" ? [line, row.line] : [row.line, line];
    const second = { ...row, opens: false, number: null, line: lower };
    return rows.toSpliced(at, 1, { ...row, line: upper }, second);
  };

export const insertInstrumental =
  (where: "above" | "below"): Edit =>
  (rows, at) => {
    const place = Math.min(where === "above" ? at : at + 1, rows.length);
    const label = place === 0 ? "intro" : place === rows.length ? "ending" : "interlude";
    const section: Row = { label, opens: true, number: null, line: null };
    return patched(rows, place, { opens: true }).toSpliced(place, 0, section);
  };
