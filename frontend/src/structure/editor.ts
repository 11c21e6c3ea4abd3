import { useMemo, useState } from "react";
import type { Section, Shapes } from "../api/shapes";
import { endingIndex } from "../lyrics/rhyme";
import { linesOf } from "../lyrics/timing";
import { openDoubts } from "./doubts";
import type { Edit } from "./edits";
import { appliedToRepeats, type Correction, correction, type Likeness } from "./repeats";
import { type Row, rowOfLine, rowsOf, sectionEnd, sectionStart, sectionsOf } from "./rows";
import type { Readings } from "./wording";

export interface Document {
  /** As stored. It changes only with an edit, an undo or a redo. */
  draft: Section[];
  /** As shown: with the machine's readings and the rule's rhymes. */
  sections: Section[];
  known: Readings;
  suggestion: Shapes["Suggestion"] | null;
  onChange: (sections: Section[]) => void;
}

/** The text field that is open: on the line itself, or on a new one beside it. */
export type Typing = "line" | "above" | "below";

export type Editor = ReturnType<typeof useEditor>;

/** The cursor, and the corrections that could still be carried to repeats. */
export function useEditor({ draft, sections, known, suggestion, onChange }: Document) {
  const rows = useMemo(() => rowsOf(sections), [sections]);
  const [cursor, setCursor] = useState({ at: 0, char: null as number | null });
  const [typing, setTyping] = useState<Typing | null>(null);
  const [last, setLast] = useState({ draft, corrections: [] as Correction[] });
  if (last.draft !== draft) {
    // Changed from outside, as by an undo: show where.
    const before = rowsOf(last.draft);
    const differs = (row: Row, n: number) => JSON.stringify(row) !== JSON.stringify(before[n]);
    const changed = rowsOf(draft).findIndex(differs);
    setLast({ draft, corrections: [] });
    setCursor({ at: changed < 0 ? rows.length : changed, char: null });
  }

  const at = Math.max(0, Math.min(cursor.at, rows.length - 1));
  const row = rows[at];
  const line = row?.line ?? null;
  const doubts = useMemo(() => openDoubts(suggestion, rows), [suggestion, rows]);
  const repeats = useMemo(() => appliedToRepeats(rows, last.corrections), [rows, last.corrections]);

  const { alternatives = [], polyphones = [] } = (line && known.get(line.text)) ?? {};
  const doubted = doubts.find((doubt) => doubt.at === at && doubt.index !== null)?.index;
  const ending = line ? endingIndex(line) : -1;

  const commit = (edited: Row[], corrections: Correction[]) => {
    const next = sectionsOf(edited);
    setLast({ draft: next, corrections });
    onChange(next);
  };
  const moveTo = (to: number, char: number | null = null) =>
    setCursor({ at: Math.max(0, to), char });

  return {
    rows,
    at,
    row,
    line,
    char: cursor.char,
    known,
    origin: useMemo(() => linesOf(suggestion?.sections ?? []), [suggestion]),
    doubts,
    alternatives,
    polyphones,
    /** The character whose reading a key would change. */
    readingAt: cursor.char ?? doubted ?? polyphones.at(-1) ?? (ending < 0 ? null : ending),
    typing,
    setTyping,
    moveTo,
    repeats,

    /** Edits at the cursor. With a likeness, `again` is offered to repeats. True if it changed. */
    apply(edit: Edit, likeness?: Likeness, again = edit): boolean {
      const edited = edit(rows, at);
      if (edited === rows) return false;
      // An offer covers the work on one section, so that an old correction is never a surprise.
      const [start, end] = [sectionStart(rows, at), sectionEnd(rows, at)];
      const near = last.corrections.filter(({ source }) => {
        const place = rowOfLine(rows, source);
        return place >= start && place < end;
      });
      commit(edited, likeness ? [...near, correction(again, likeness, rows, at)] : near);
      return true;
    },

    applyToRepeats() {
      if (!repeats) return;
      commit(repeats.rows, []);
      if (line) moveTo(rowOfLine(repeats.rows, line.id), cursor.char);
    },
  };
}
