import type { Label, Line, Section } from "../api/shapes";

export type Identity = Pick<Line, "id" | "start_ms">;

/** Only an edited line has these, and the server does not keep them. */
export interface DraftLine extends Line {
  /** The code points whose reading a person chose. */
  own?: number[];
  /** The lines merged into this one, by the code point that each starts at. */
  merged?: Record<number, Identity>;
}

/** A line with its place in the sections, or an instrumental section. Editing works on these. */
export interface Row {
  label: Label;
  opens: boolean;
  number: number | null;
  line: DraftLine | null;
}

export const rowsOf = (sections: Section[]): Row[] =>
  sections.flatMap(({ label, number, lines }) =>
    (lines.length ? lines : [null]).map((line, n) => ({
      label,
      opens: n === 0,
      number: n === 0 ? number : null,
      line,
    })),
  );

/** A section takes the label of the row that opens it. */
export function sectionsOf(rows: Row[]): Section[] {
  const sections: Section[] = [];
  for (const { label, opens, number, line } of rows) {
    const open = sections.at(-1);
    if (line && !opens && open?.lines.length) open.lines.push(line);
    else sections.push({ label, number, lines: line ? [line] : [] });
  }
  return sections;
}

/** The first row of the section that holds row `at`. */
export const sectionStart = (rows: Row[], at: number) =>
  rows.findLastIndex((row, n) => n <= at && row.opens);

/** The row after the last of the section that holds row `at`. */
export function sectionEnd(rows: Row[], at: number): number {
  const next = rows.findIndex((row, n) => n > at && row.opens);
  return next < 0 ? rows.length : next;
}

export const rowOfLine = (rows: Row[], id: string | undefined) =>
  rows.findIndex(({ line }) => line !== null && line.id === id);

/** Random, so that the lines that two annotators add never share an ID. */
export const newLineId = () => `n${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;
