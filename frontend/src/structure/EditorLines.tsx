import { Fragment, type MouseEvent, startTransition, useEffect, useRef, useState } from "react";
import type { Section } from "../api/shapes";
import { fineClock } from "../i18n/formats";
import { SectionName } from "../lyrics/LineText";
import { sectionNumbers } from "../lyrics/labels";
import { useMessages as useLyricMessages } from "../lyrics/messages";
import { type RhymeTable, rhymeGroup } from "../lyrics/rhyme";
import { SungLine } from "../lyrics/SungLine";
import { LONGEST_LINE_MS } from "../lyrics/timing";
import type { Playback } from "../player/playback";
import { Fault } from "../ui/Field";
import { Badge, Empty } from "../ui/States";
import type { Editor } from "./editor";
import { insertLine, setText } from "./edits";
import type { Following } from "./following";
import { LineField } from "./LineField";
import { useMessages } from "./messages";
import { RhymeName } from "./RhymeName";
import type { Row } from "./rows";

/** Of a window, the heading and the player take 170px or more, and each row 44px or more. */
const IN_VIEW = Math.ceil((innerHeight - 170) / 44);

interface Props {
  editor: Editor;
  following: Following;
  playback: Playback;
  sections: Section[];
  rhymes: RhymeTable;
  groups: string[][];
  /** The server's refusals, by line ID. */
  faults: ReadonlyMap<string, string>;
}

export function EditorLines(props: Props) {
  const t = useMessages();
  const { editor, sections } = props;
  const { rows, at, typing } = editor;
  const list = useRef<HTMLOListElement>(null);
  const opened = useRef(false);
  useEffect(() => {
    // Asking at once would force a layout before the first paint, for a row that is in view.
    if (opened.current) {
      list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    }
    opened.current = true;
  }, [at]);

  // Rows are most of the cost of opening a song, so those below the window follow the first paint.
  const [whole, setWhole] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() =>
      setTimeout(() => startTransition(() => setWhole(true))),
    );
    return () => cancelAnimationFrame(frame);
  }, []);
  const shown = whole || at ? rows : rows.slice(0, IN_VIEW);

  const numbers = sectionNumbers(sections).values();
  const fresh = typing && typing !== "line" && (
    <li className="line-row" data-label={editor.row?.label ?? "verse"}>
      <span />
      <span />
      <div className="line-body">
        <LineField
          text=""
          char={null}
          onDone={(text) => {
            editor.setTyping(null);
            const added = text && editor.apply(insertLine(text, typing), "neighbour");
            if (added) editor.moveTo(typing === "below" && editor.line ? at + 1 : at);
          }}
        />
      </div>
    </li>
  );
  if (!rows.length && !fresh) return <Empty>{t.noLines}</Empty>;
  return (
    <ol className="editor-lines" ref={list}>
      {shown.map((row, n) => (
        <Fragment key={row.line?.id ?? `instrumental ${n}`}>
          {n === at && typing === "above" && fresh}
          <LineRow {...props} row={row} n={n} number={row.opens ? numbers.next().value : null} />
          {n === at && typing === "below" && fresh}
        </Fragment>
      ))}
      {!rows.length && fresh}
    </ol>
  );
}

function LineRow(props: Props & { row: Row; n: number; number?: number | null }) {
  const t = useMessages();
  const { instrumental } = useLyricMessages();
  const { editor, following, row, n } = props;
  const { line } = row;
  const current = n === editor.at;
  const doubts = editor.doubts.filter(({ at }) => at === n);
  const group = line ? rhymeGroup(line, props.rhymes) : undefined;
  const above = editor.rows.findLast((one, k) => k < n && one.line?.start_ms != null)?.line;
  const early = line?.start_ms != null && line.start_ms < (above?.start_ms ?? 0);
  const below = editor.rows[n + 1]?.line?.start_ms ?? 0;
  const gap = line?.start_ms == null ? 0 : below - line.start_ms;
  const times = editor.rows.filter((one) => line && one.line?.text === line.text).length;

  const choose = ({ target, detail }: MouseEvent) => {
    if (target instanceof HTMLInputElement) return;
    const index = (target as HTMLElement).dataset.index;
    // A first click chooses the line; only on the chosen line does one pick out a character.
    editor.moveTo(n, (current || detail > 1) && index ? Number(index) : null);
    if (detail > 1 && line) editor.setTyping("line");
    else if (!current || !index) following.playRow(n);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the editor's commands are its keys
    <li
      className="line-row"
      data-label={row.label}
      data-line={line?.id}
      data-opens={row.opens || undefined}
      data-sung={(line && line.id === following.sung) || undefined}
      aria-current={current || undefined}
      onClick={choose}
    >
      <span>{row.opens && <SectionName label={row.label} number={props.number} />}</span>
      <span className="time">
        {line && (line.start_ms === null ? "–:––" : fineClock(line.start_ms))}
      </span>
      <div className="line-body">
        {!line ? (
          <span className="muted">{instrumental}</span>
        ) : current && editor.typing === "line" ? (
          <LineField
            text={line.text}
            char={editor.char}
            onDone={(text) => {
              editor.setTyping(null);
              editor.moveTo(n);
              if (text?.trim()) editor.apply(setText(text, editor.known), "line");
            }}
          />
        ) : (
          <SungLine
            playback={props.playback}
            line={line}
            group={group}
            marks={doubts.length ? doubts.flatMap(({ index }) => index ?? []) : undefined}
            chosen={current ? (editor.char ?? undefined) : undefined}
            polyphones={current ? editor.polyphones : undefined}
          />
        )}
        {doubts.map(
          ({ about }) =>
            about !== "reading" && (
              <Badge key={about} tone="warn">
                {t.doubts[about]}
              </Badge>
            ),
        )}
        {line && editor.repeats?.lines.has(line.id) && <Badge tone="accent">{t.repeat}</Badge>}
        <Fault>{early ? t.early : line ? props.faults.get(line.id) : undefined}</Fault>
      </div>
      <span className="line-notes">
        {gap > LONGEST_LINE_MS && <span>{t.gap(Math.round(gap / 1000))}</span>}
        {times > 1 && <span title={t.sungTimes(times)}>×{times}</span>}
        {line && <RhymeName line={line} group={group} groups={props.groups} />}
      </span>
    </li>
  );
}
