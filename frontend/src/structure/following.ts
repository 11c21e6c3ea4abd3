import { useEffect, useEffectEvent, useRef } from "react";
import { passageOf, sungAt } from "../lyrics/timing";
import { type Playback, useHeard } from "../player/playback";
import type { Editor } from "./editor";
import { rowOfLine } from "./rows";

export type Following = ReturnType<typeof useFollowing>;

/** Ties the cursor to the song. It rides along from the sung line, and stays where it is put. */
export function useFollowing(editor: Editor, playback: Playback) {
  const { rows, at } = editor;
  const lines = rows.flatMap(({ line }) => line ?? []);
  const sung = useHeard(playback, (p) => (p.playing ? sungAt(lines, p.time) : undefined));
  const previous = useRef(sung);
  /** The row that the cursor was on when the song last stopped or was sought. */
  const restedAt = useRef(0);

  const follow = useEffectEvent(() => {
    const from = previous.current;
    previous.current = sung;
    if (!playback.playing) restedAt.current = at;
    const to = rowOfLine(rows, sung);
    const riding = rowOfLine(rows, from) <= at;
    const busy = editor.typing || editor.char !== null || playback.passage;
    if (to > at && riding && !busy) editor.moveTo(to);
  });
  useEffect(() => follow(), [sung]);

  const passage = (row: number) =>
    passageOf(
      rows.map(({ line }) => line),
      row,
      row,
      playback.song.duration_ms,
    );
  const toRestAt = (row: number) => {
    if (row >= 0) editor.moveTo(row);
    restedAt.current = row >= 0 ? row : at;
  };
  const sungRow = () => rowOfLine(rows, sungAt(lines, playback.time));
  return {
    sung,
    playRow(row: number, loop = false) {
      playback.playPassage({ ...passage(row), loop });
    },
    /** Plays on from where it stopped, or from the cursor if that has been moved since. */
    toggle() {
      const timed = lines.some((line) => line.start_ms !== null);
      if (!playback.playing && timed && at !== restedAt.current) playback.seek(passage(at).from);
      restedAt.current = at;
      playback.toggle();
    },
    catchUp: () => toRestAt(sungRow()),
    /** On a line with no time, a seek is a search for its start, so the cursor waits there. */
    sought: () => toRestAt(editor.line?.start_ms === null ? at : sungRow()),
  };
}
