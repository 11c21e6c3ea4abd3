/** The decisions that a comparison asks for, and the structure that they add up to. */

import type { Ruling, Section, Shapes, StructureAnswer } from "../api/shapes";
import { type RhymeTable, rhymesByRule } from "../lyrics/rhyme";
import { linesOf } from "../lyrics/timing";
import { type Row, rowsOf, sectionsOf } from "../structure/rows";

export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];
export type Picks = Partial<Record<number, Side>>;

type Comparison = Shapes["Comparison"];
export type Segment = Shapes["Segment"];

/** A run of segments that agree, or that are one decision. Decisions count from 0. */
export interface Block {
  decision: number | null;
  segments: Segment[];
}

export function blocksOf(comparison: Comparison, table: RhymeTable): Block[] {
  const { left, right } = comparison;
  const pin = { left: pinner(left.sections, table), right: pinner(right.sections, table) };
  const segments = comparison.segments.map((segment) => ({
    ...segment,
    left: segment.left.map(pin.left),
    right: segment.right.map(pin.right),
  }));
  if (left.skip.length || right.skip.length) {
    const agreed = left.skip.join() === right.skip.join();
    return [{ decision: agreed ? null : 0, segments }];
  }
  const blocks: Block[] = [];
  let count = 0;
  for (const segment of segments) {
    const open = blocks.at(-1);
    const before = open?.segments.at(-1);
    const differs = segment.difference !== null && !followsFromOthers(segment);
    const continues = differs
      ? open?.decision != null && before && sameDecision(before, segment)
      : open?.decision === null;
    if (open && continues) open.segments.push(segment);
    else blocks.push({ decision: differs ? count++ : null, segments: [segment] });
  }
  return blocks;
}

/** A mark against the rule is a person's, however the answer was sent, and must not be reset. */
export function pinned(sections: Section[], table: RhymeTable): Section[] {
  return sections.map((section) => {
    const byRule = rhymesByRule(section.lines, table);
    const lines = section.lines.map((line, n) =>
      line.rhyme === byRule[n] ? line : { ...line, rhyme_fixed: true },
    );
    return { ...section, lines };
  });
}

function pinner(sections: Section[], table: RhymeTable) {
  const lines = new Map(linesOf(pinned(sections, table)).map((line) => [line.id, line]));
  return <R extends Row>(row: R): R => ({ ...row, line: lines.get(row.line?.id ?? "") ?? null });
}

/** Two marks that the rule made differ only because some other line does. */
const followsFromOthers = ({ aspects, left, right }: Segment) =>
  aspects.join() === "rhyme" && ![...left, ...right].some(({ line }) => line?.rhyme_fixed);

/** A divider that has moved differs at both of its places, but is one decision. */
function sameDecision(before: Segment, segment: Segment): boolean {
  if (before.difference === segment.difference) return true;
  const moved = before.aspects.includes("label") || !before.left.length || !before.right.length;
  const { aspects, left, right } = segment;
  const onlyDivider = aspects.filter((aspect) => aspect !== "rhyme").join() === "boundary";
  return moved && onlyDivider && left.length > 0 && right.length > 0;
}

/** What the picks make of the two answers. The left stands wherever nothing is picked. */
export function resultOf(comparison: Comparison, blocks: Block[], picks: Picks): StructureAnswer {
  const { skip } = comparison[picks[0] ?? "left"];
  if (skip.length) return { sections: [], skip };
  const rows: Row[] = [];
  const ids = new Set<string>();
  for (const { decision, segments } of blocks) {
    const side = (decision !== null && picks[decision]) || "left";
    for (const segment of segments) {
      for (const { label, opens, number, line } of segment[side]) {
        const above = rows.at(-1)?.label ?? label;
        // A line that one side added belongs to the section around it, whatever that is now called.
        const joins = !opens && !(segment.left.length && segment.right.length);
        const id = line && ids.has(line.id) ? `${line.id.slice(0, 30)}-${rows.length}` : line?.id;
        if (id) ids.add(id);
        rows.push({
          label: joins ? above : label,
          opens: opens || (!joins && label !== above),
          number,
          line: line && id ? { ...line, id } : null,
        });
      }
    }
  }
  return { sections: sectionsOf(rows), skip: [] };
}

/** The side that a finished ruling has at a difference; undefined if it has neither. */
export function sideIn(ruling: Ruling, comparison: Comparison, segments: Segment[]) {
  const gist = (row: Row) => {
    const { id, text, pinyin, start_ms, rhyme_fixed, rhyme } = row.line ?? {};
    const mark = rhyme_fixed ? rhyme : null;
    return JSON.stringify([row.label, row.opens, id, text, pinyin, start_ms, mark]);
  };
  const ruled = new Set(rowsOf(ruling.sections).map(gist));
  const rowsOn = (side: Side) => segments.flatMap((segment) => segment[side]);
  const skips = [ruling, comparison.left, comparison.right].some(({ skip }) => skip.length);
  const kept = SIDES.filter((side) =>
    skips
      ? comparison[side].skip.join() === ruling.skip.join()
      : rowsOn(side).every((row) => ruled.has(gist(row))),
  );
  // Where one side only adds lines, a ruling that has them contains both sides.
  return ruling.too_hard ? undefined : kept.sort((a, b) => rowsOn(b).length - rowsOn(a).length)[0];
}

/** A ruling in progress. The server ignores what it does not know. */
export type RulingDraft = Partial<Ruling> & {
  picks?: Picks;
  /** The result has been changed since the picks made it. */
  edited?: boolean;
  /** For those who appealed. */
  reason?: string;
};
