import type { Line, Section } from "../api/shapes";

/** No line is sung for longer, so a line before a long break does not play through it. */
const LONGEST_LINE_MS = 15_000;
/** How long a last line is taken to last when nothing timed follows it. */
const USUAL_LINE_MS = 5_000;

export const linesOf = (sections: Section[]): Line[] => sections.flatMap(({ lines }) => lines);

/** From the start of `lines[first]` to the end of `lines[last]`; null if the first has no time. */
export function passageOf(lines: Line[], first: number, last: number, durationMs: number) {
  const from = lines[first]?.start_ms;
  if (from == null || from >= durationMs) return null;
  const latest = Math.max(from, ...lines.slice(first, last + 1).map((line) => line.start_ms ?? 0));
  const next = lines.slice(last + 1).find((line) => (line.start_ms ?? 0) > latest)?.start_ms;
  return { from, to: Math.min(next ?? durationMs, latest + LONGEST_LINE_MS, durationMs) };
}

/** The ID of the line being sung. */
export function sungAt(lines: Line[], ms: number): string | undefined {
  // A seek can land a hair before the time that was asked for.
  return lines.findLast((line) => line.start_ms !== null && line.start_ms <= ms + 20)?.id;
}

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
