import { type ReactNode, useEffect, useRef, useState } from "react";
import { useVerdictWords } from "../answers/AnswerView";
import type { Ruling, Section, Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { CommandButton } from "../keys/CommandButton";
import { useCommands } from "../keys/commands";
import type { RhymeTable } from "../lyrics/rhyme";
import { passageOf, sungAt } from "../lyrics/timing";
import { type Playback, useHeard } from "../player/playback";
import { TaskPlayer } from "../player/TaskPlayer";
import { Button } from "../ui/Button";
import { Pane } from "../ui/Pane";
import { Badge, Notice } from "../ui/States";
import { type Block, type Picks, type Segment, SIDES, type Side, sideIn } from "./differences";
import { useMessages } from "./messages";
import { SideRow } from "./SideRow";

interface Props {
  comparison: Shapes["Comparison"];
  blocks: Block[];
  picks: Picks;
  onPick: (picks: Picks) => void;
  /** The ruling that is checked or appealed. */
  checked: Ruling | null;
  appealed?: boolean;
  /** The result so far, for the waveform. */
  sections: Section[];
  rhymes: RhymeTable;
  playback: Playback;
  children?: ReactNode;
}

/** The two answers side by side, a row of the page for each run of the same words. */
export function Comparison(props: Props) {
  const t = useMessages();
  const { list } = useFormats();
  const verdict = useVerdictWords();
  const { comparison, blocks, picks, onPick, checked, playback } = props;
  const decisions = blocks.flatMap(({ decision }) => decision ?? []);
  const [current, setCurrent] = useState(() => decisions.find((one) => !picks[one]) ?? 0);
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    const block = pane.current?.querySelector("[aria-current]");
    const tall = block && block.clientHeight > (pane.current?.clientHeight ?? 0) / 2;
    block?.scrollIntoView({ block: tall ? "start" : "center" });
  }, [current]);

  const segments = blocks.flatMap((block) => block.segments);
  const [left, right] = SIDES.map((side) => segments.flatMap((segment) => segment[side]));
  const lines = (left?.length ? left : (right ?? [])).flatMap(({ line }) => line ?? []);
  const sung = useHeard(playback, (p) => (p.playing ? sungAt(lines, p.time) : undefined));
  const hear = (heard: Segment[], loop = false) => {
    // Where the sides time it differently, the passage covers both.
    const passages = SIDES.flatMap((side) => {
      const rows = segments.flatMap((segment) => segment[side]);
      const own = heard.flatMap((segment) => segment[side]).map((row) => rows.indexOf(row));
      const all = rows.map(({ line }) => line);
      const [first, last] = [own[0], own.at(-1)];
      if (first === undefined || last === undefined) return [];
      return passageOf(all, first, last, playback.song.duration_ms);
    });
    if (!passages.length) return playback.toggle();
    const from = Math.min(...passages.map((passage) => passage.from));
    playback.playPassage({ from, to: Math.max(...passages.map(({ to }) => to)), loop });
  };
  const pick = (decision: number, side: Side) => {
    const next = { ...picks, [decision]: side };
    const open = decisions.filter((one) => !next[one]);
    onPick(next);
    setCurrent(open.find((one) => one > decision) ?? open[0] ?? decision);
  };

  const differing = blocks.find(({ decision }) => decision === current)?.segments ?? [];
  // Whether a section starts at a line is heard in the step to it.
  const [first] = differing;
  const leadIn = first?.aspects.includes("boundary") && segments[segments.indexOf(first) - 1];
  const here = leadIn ? [leadIn, ...differing] : differing;
  const disabled = !decisions.length;
  const step = (by: number) => () =>
    setCurrent((current + by + decisions.length) % decisions.length);
  const whole = (side: Side) => () => onPick(Object.fromEntries(decisions.map((n) => [n, side])));
  const commands = useCommands(t.differences, {
    next: { label: t.next, keys: ["ArrowDown", "J"], disabled, repeats: true, run: step(1) },
    last: { label: t.last, keys: ["ArrowUp", "K"], disabled, repeats: true, run: step(-1) },
    left: { label: t.take.left, keys: ["ArrowLeft"], disabled, run: () => pick(current, "left") },
    right: {
      label: t.take.right,
      keys: ["ArrowRight"],
      disabled,
      run: () => pick(current, "right"),
    },
    allLeft: { label: t.takeAll.left, keys: ["Shift+ArrowLeft"], disabled, run: whole("left") },
    allRight: { label: t.takeAll.right, keys: ["Shift+ArrowRight"], disabled, run: whole("right") },
    hear: { label: t.hear, keys: ["Enter"], run: () => hear(here) },
    loop: {
      label: t.loop,
      keys: ["L"],
      run: () => (playback.passage?.loop ? playback.endPassage() : hear(here, true)),
    },
  });

  const took = props.appealed ? t.stands : t.inspectorTook;
  const skips = SIDES.some((side) => comparison[side].skip.length);
  const shown = (segment: Segment, n: number, differs: boolean) => (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: Enter hears a difference
    <div key={n} className="sides" onClick={() => hear([segment])}>
      {SIDES.map((side) => (
        <div key={side} data-side={side}>
          {segment[side].map((row, k) => (
            <SideRow
              key={row.line?.id ?? k}
              row={skips ? { ...row, marks: [] } : row}
              aspects={differs && !skips ? segment.aspects : []}
              named={differs && !n && !k}
              sung={!!row.line && row.line.id === sung}
              rhymes={props.rhymes}
            />
          ))}
          {!skips && !segment[side].length && <p className="side-row muted">{t.nothing}</p>}
        </div>
      ))}
    </div>
  );
  return (
    <>
      <TaskPlayer playback={playback} sections={props.sections}>
        {props.children}
      </TaskPlayer>
      <div className="panes comparison">
        <Pane label={t.compare} ref={pane}>
          <div className="sides side-heads">
            <CommandButton small command={commands.allLeft} />
            <CommandButton small command={commands.allRight} />
          </div>
          {blocks.map(({ decision, segments }, n) => {
            const verdicts = skips && (
              <div className="sides">
                {SIDES.map((side) => (
                  <div key={side} data-side={side}>
                    <Notice tone="neutral">{verdict(comparison[side]) ?? t.annotated}</Notice>
                  </div>
                ))}
              </div>
            );
            const body = segments.map((segment, k) => shown(segment, k, decision !== null));
            if (decision === null)
              return [
                verdicts && <div key="verdicts">{verdicts}</div>,
                <div key={`same ${n}`}>{body}</div>,
              ];
            const aspects = [...new Set(segments.flatMap((segment) => segment.aspects))];
            const now = decision === current;
            return (
              <div
                key={decision}
                className="difference"
                data-picked={picks[decision]}
                aria-current={now || undefined}
                onPointerDown={(event) =>
                  event.target instanceof HTMLButtonElement || setCurrent(decision)
                }
              >
                <div className="difference-head">
                  <strong className="figure">
                    {decision + 1} / {decisions.length}
                  </strong>
                  <span>{skips ? t.skipOrNot : list(aspects.map((one) => t.aspects[one]))}</span>
                  {checked && (
                    <Badge tone="accent">
                      {took[sideIn(checked, comparison, segments) ?? "neither"]}
                    </Badge>
                  )}
                  <span className="row push">
                    {now && <CommandButton small variant="quiet" command={commands.hear} />}
                    {SIDES.map((side) => (
                      <Button
                        key={side}
                        small
                        keys={now ? { left: "←", right: "→" }[side] : undefined}
                        aria-pressed={picks[decision] === side}
                        onClick={() => pick(decision, side)}
                      >
                        {t.take[side]}
                      </Button>
                    ))}
                  </span>
                </div>
                {verdicts}
                {body}
              </div>
            );
          })}
        </Pane>
      </div>
    </>
  );
}
