import type { Label } from "../api/shapes";
import { useCommands } from "../keys/commands";
import { LABELS } from "../lyrics/labels";
import { type Playback, useHeard } from "../player/playback";
import { doubtFrom } from "./doubts";
import type { Editor, Typing } from "./editor";
import * as edits from "./edits";
import type { Following } from "./following";
import { useMessages } from "./messages";
import { sectionEnd, sectionStart } from "./rows";

const NUDGE_MS = 100;
const DIGITS = LABELS.map((_label, n) => `${n + 1}`);
const labelFor = (chord: string) => LABELS[Number(chord.at(-1)) - 1] as Label;

export function useMoves(editor: Editor, following: Following) {
  const t = useMessages();
  const { rows, at, char, line, doubts, moveTo } = editor;
  const move = (label: string, keys: string[], run: () => void) => ({
    label,
    keys,
    run,
    repeats: true,
  });
  const toRow = (to: number) => () => moveTo(Math.min(to, rows.length - 1));
  const toChar = (by: 1 | -1) => () => {
    const places = [...(line?.text ?? "")].flatMap((one, n) => (one.trim() ? [n] : []));
    const next = char === null ? (by > 0 ? 0 : -1) : places.indexOf(char) + by;
    moveTo(at, places.at(next % places.length) ?? null);
  };
  const toDoubt = (by: 1 | -1) => () => {
    const doubt = doubtFrom(doubts, at, char, by);
    if (doubt) moveTo(doubt.at, doubt.index);
  };
  return useCommands(t.moving, {
    down: move(t.down, ["ArrowDown", "J"], toRow(at + 1)),
    up: move(t.up, ["ArrowUp", "K"], toRow(at - 1)),
    nextSection: move(t.nextSection, ["Shift+ArrowDown"], toRow(sectionEnd(rows, at))),
    lastSection: move(t.lastSection, ["Shift+ArrowUp"], toRow(sectionStart(rows, at - 1))),
    top: move(t.top, ["Home"], toRow(0)),
    bottom: move(t.bottom, ["End"], toRow(rows.length)),
    right: move(t.right, ["ArrowRight"], toChar(1)),
    left: move(t.left, ["ArrowLeft"], toChar(-1)),
    leave: move(t.leaveChar, ["Escape"], toRow(at)),
    nextDoubt: { ...move(t.nextDoubt, ["."], toDoubt(1)), disabled: !doubts.length },
    lastDoubt: { ...move(t.lastDoubt, [","], toDoubt(-1)), disabled: !doubts.length },
    sung: move(t.toSung, ["F"], following.catchUp),
  });
}

export function useSectionCommands({ rows, at, row, apply, moveTo }: Editor) {
  const t = useMessages();
  return useCommands(t.sections, {
    label: {
      label: t.setLabel,
      keys: DIGITS,
      run: (chord) => apply(edits.setLabel(labelFor(chord)), "neighbour"),
    },
    start: {
      label: t.startSection,
      keys: DIGITS.map((digit) => `Shift+${digit}`),
      run: (chord) => apply(edits.startSection(labelFor(chord)), "next"),
    },
    divider: {
      label: t.divider,
      keys: ["D"],
      disabled: !edits.betweenLines(rows, at),
      run: () => apply(edits.setDivider(!row?.opens), "next"),
    },
    moveDivider: {
      label: t.moveDivider,
      keys: ["B"],
      disabled: edits.moveDivider(rows, at) === rows,
      run: () => apply(edits.moveDivider, "next"),
    },
    instrumental: {
      label: t.instrumentalBelow,
      keys: ["N"],
      run: () => apply(edits.insertInstrumental("below")) && moveTo(at + 1),
    },
    instrumentalAbove: {
      label: t.instrumentalAbove,
      keys: ["Shift+N"],
      run: () => apply(edits.insertInstrumental("above")),
    },
  });
}

export function useLineCommands(editor: Editor, hint: (words: string) => void) {
  const t = useMessages();
  const { rows, at, row, line, char, known, readingAt, apply, moveTo } = editor;
  const type = (where: Typing) => () => editor.setTyping(where);
  const choices = (readingAt !== null && editor.alternatives[readingAt]) || [];
  return useCommands(t.lines, {
    edit: { label: t.edit, keys: ["E", "F2"], disabled: !line, run: type("line") },
    insert: { label: t.insertBelow, keys: ["I"], run: type("below") },
    insertAbove: { label: t.insertAbove, keys: ["Shift+I"], run: type("above") },
    remove: {
      label: t.remove,
      keys: ["Delete", "Backspace"],
      disabled: !row,
      run: () => apply(edits.remove, "neighbour") && moveTo(at),
    },
    merge: {
      label: t.merge,
      keys: ["M"],
      disabled: !edits.betweenLines(rows, at + 1),
      run: () => (rows[at + 1]?.opens ? hint(t.mergeAcross) : apply(edits.merge(known), "next")),
    },
    split: {
      label: t.split,
      keys: ["S"],
      disabled: !line,
      run() {
        const index = char ?? edits.naturalBreak(line?.text ?? "");
        if (index && apply(edits.split(index, known, editor.origin), "line")) return moveTo(at + 1);
        moveTo(at, [...(line?.text ?? "")].length >> 1);
        hint(t.splitWhere);
      },
    },
    reading: {
      label: t.nextReading,
      keys: ["P"],
      disabled: choices.length < 2,
      run() {
        if (readingAt === null) return;
        const next = (choices.indexOf(line?.pinyin[readingAt] ?? "") + 1) % choices.length;
        apply(edits.setReading(readingAt, choices[next] as string, known), "line");
        moveTo(at, readingAt);
      },
    },
    rhyme: {
      label: t.rhyme,
      keys: ["R"],
      disabled: !line,
      run: () => apply(edits.fixRhyme(line?.rhyme_fixed ? null : !line?.rhyme), "neighbour"),
    },
    repeats: {
      label: t.applyToRepeats,
      keys: ["A"],
      disabled: !editor.repeats,
      run: editor.applyToRepeats,
    },
  });
}

export function useTimeCommands(editor: Editor, following: Following, playback: Playback) {
  const t = useMessages();
  const { rows, at, line, apply, moveTo } = editor;
  const looping = useHeard(playback, (p) => !!p.passage?.loop);
  const nudge = (label: string, key: string, by: number) => ({
    label,
    keys: [key],
    repeats: true,
    disabled: line?.start_ms == null,
    run: () => apply(edits.setTime(Math.max(0, (line?.start_ms ?? 0) + by))),
  });
  return useCommands(t.times, {
    play: { label: t.playLine, keys: ["Enter"], run: () => following.playRow(at) },
    loop: {
      label: looping ? t.endLoop : t.loopLine,
      keys: ["L"],
      run: () => (looping ? playback.endPassage() : following.playRow(at, true)),
    },
    stamp: {
      label: t.stamp,
      keys: ["T"],
      disabled: !line,
      run() {
        const [above, { time }] = [rows[at - 1]?.line, playback];
        if (above) apply(edits.setTime(time), "line", edits.timeLike(above, time));
        else apply(edits.setTime(time));
        const next = rows.findIndex((row, n) => n > at && row.line);
        if (next > 0) moveTo(next);
      },
    },
    earlier: nudge(t.earlier, "Shift+ArrowLeft", -NUDGE_MS),
    later: nudge(t.later, "Shift+ArrowRight", NUDGE_MS),
  });
}
