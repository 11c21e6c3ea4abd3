/** Making a correction again wherever the corrected line is repeated. */

import type { Edit } from "./edits";
import { type Row, rowsOf, sectionsOf } from "./rows";

/** What must be the same for a line to be a repeat: itself alone, a neighbour too, or the next. */
export type Likeness = "line" | "neighbour" | "next";

export interface Correction {
  edit: Edit;
  likeness: Likeness;
  source: string | undefined;
  /** The line above, the line and the line below, before the edit. */
  texts: (string | undefined)[];
}

const textsAround = (rows: Row[], at: number) => [-1, 0, 1].map((by) => rows[at + by]?.line?.text);

export function correction(edit: Edit, likeness: Likeness, rows: Row[], at: number): Correction {
  return { edit, likeness, source: rows[at]?.line?.id, texts: textsAround(rows, at) };
}

function isRepeat(rows: Row[], at: number, { likeness, source, texts }: Correction): boolean {
  const [above, same, below] = textsAround(rows, at).map((text, n) => !!text && text === texts[n]);
  const context = { line: true, neighbour: above || below, next: below }[likeness];
  return !!same && !!context && rows[at]?.line?.id !== source;
}

/** The rows with the corrections made at every repeat, and the IDs of those lines. */
export function appliedToRepeats(rows: Row[], corrections: Correction[]) {
  const lines = new Set<string>();
  let result = rows;
  for (const one of corrections) {
    const before = result;
    // From the bottom up, so that a split or a merge moves no row that is still to come.
    for (let at = before.length - 1; at >= 0; at--) {
      const edited = isRepeat(before, at, one) ? one.edit(result, at) : result;
      if (edited === result) continue;
      lines.add(before[at]?.line?.id ?? "");
      result = rowsOf(sectionsOf(edited));
    }
  }
  const changed = lines.size > 0 && JSON.stringify(result) !== JSON.stringify(rows);
  return changed ? { rows: result, lines } : null;
}
