import type { Line, Section, Shapes } from "../api/shapes";

/** No line is sung for longer, so a line before a long break does not play through it. */
export const LONGEST_LINE_MS = 15_000;
/** How long a last line is taken to last when nothing timed follows it. */
const USUAL_LINE_MS = 5_000;
/** A seek can land this much before the time that was asked for. */
const HAIR_MS = 20;

export const linesOf = (sections: Section[]): Line[] => sections.flatMap(({ lines }) => lines);

/**
 * From the start of `lines[first]` to the end of `lines[last]`. Where a line has no time, or is
 * null for an instrumental section, the passage widens to the times around it.
 */
export function passageOf(lines: (Line | null)[], first: number, last: number, durationMs: number) {
  const times = lines.map((line) => line?.start_ms ?? null);
  const from = times.slice(0, first + 1).findLast((time) => time !== null) ?? 0;
  const latest = Math.max(from, ...times.slice(first, last + 1).map((time) => time ?? 0));
  const next = times.slice(last + 1).find((time) => time !== null && time > latest);
  const longest = times[last] == null ? durationMs : latest + LONGEST_LINE_MS;
  return { from, to: Math.min(next ?? durationMs, longest, durationMs) };
}

/** The ID of the line being sung. */
export function sungAt(lines: Line[], ms: number): string | undefined {
  return lines.findLast((line) => line.start_ms !== null && line.start_ms <= ms + HAIR_MS)?.id;
}

export type Unit = Shapes["Unit"];

/** A line's characters and words as the aligner heard them: none if it guessed, or heard others. */
export function heardUnits(line: Line, alignment?: Shapes["Alignment"] | null): Unit[] {
  const aligned = alignment?.lines.find(({ id }) => id === line.id);
  return aligned?.text === line.text && !aligned.estimated ? aligned.units : [];
}

export const unitAt = (units: Unit[], ms: number) =>
  units.find(({ start_ms, end_ms }) => start_ms <= ms + HAIR_MS && ms + HAIR_MS < end_ms);

/** Where each section lies in the song. An instrumental one fills the gap that it stands in. */
export function sectionSpans(sections: Section[], durationMs: number) {
  const firstTime = (lines: Line[]) => lines.find((line) => line.start_ms !== null)?.start_ms;
  const spans: { label: Section["label"]; from: number; to: number }[] = [];
  sections.forEach(({ label, lines }, n) => {
    let from = firstTime(lines);
    if (!lines.length) {
      const before = linesOf(sections.slice(0, n)).at(-1)?.start_ms;
      const after = firstTime(linesOf(sections.slice(n))) ?? durationMs;
      if (n === 0) from = 0;
      else if (before != null) from = Math.min(before + USUAL_LINE_MS, (before + after) / 2);
    }
    const last = spans.at(-1);
    if (from == null || from >= durationMs || (last && from <= last.from)) return;
    if (last) last.to = from;
    spans.push({ label, from, to: durationMs });
  });
  return spans;
}
