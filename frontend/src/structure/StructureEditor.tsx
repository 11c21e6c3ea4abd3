import "./structure.css";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { Problem } from "../api/problem";
import type { Section, Version } from "../api/shapes";
import { useWords } from "../i18n/words";
import { CommandButton } from "../keys/CommandButton";
import type { Command } from "../keys/commands";
import { LABELS } from "../lyrics/labels";
import type { Playback } from "../player/playback";
import { TaskPlayer } from "../player/TaskPlayer";
import { Button } from "../ui/Button";
import { Pane } from "../ui/Pane";
import { Notice } from "../ui/States";
import { useLineCommands, useMoves, useSectionCommands, useTimeCommands } from "./commands";
import { EditorLines } from "./EditorLines";
import { type Document, useEditor } from "./editor";
import { useFollowing } from "./following";
import { useMessages } from "./messages";
import { ReadingChoices } from "./ReadingChoices";

interface Props extends Document {
  playback: Playback;
  version: Version;
  history: Record<"undo" | "redo", Command>;
  /** The server's refusal, and the sections that it is about. */
  refusal: unknown;
  sent: Section[] | undefined;
  /** Shown under the player. */
  children?: ReactNode;
}

export function StructureEditor(props: Props) {
  const t = useMessages();
  const { labels } = useWords();
  const { playback, version, sections, history, refusal, sent } = props;
  const editor = useEditor(props);
  const following = useFollowing(editor, playback);
  const [hint, setHint] = useState<{ words: string; rows: unknown; at: number }>();
  const { rows, at } = editor;
  // A line whose label and divider are both doubted is one place.
  const places = [...new Set(editor.doubts.map((one) => `${one.at}:${one.index}`))];
  const place = places.indexOf(`${at}:${editor.char}`);
  const moves = useMoves(editor, following);
  const section = useSectionCommands(editor);
  const line = useLineCommands(editor, (words) => setHint({ words, rows, at }));
  const time = useTimeCommands(editor, following, playback);

  const faults = useMemo(() => faultsByLine(refusal, sent), [refusal, sent]);
  const showFault = useEffectEvent(() =>
    editor.moveTo(rows.findIndex((row) => row.line && faults.has(row.line.id))),
  );
  useEffect(() => {
    if (faults.size) showFault();
  }, [faults]);

  const tools = (...commands: Command[]) => (
    <div className="tools">
      {commands.map((command) => (
        <CommandButton key={command.keys[0]} small variant="quiet" command={command} />
      ))}
    </div>
  );
  return (
    <>
      <TaskPlayer
        playback={playback}
        sections={sections}
        onToggle={following.toggle}
        onSeek={following.sought}
      >
        {props.children}
      </TaskPlayer>
      <div className="panes">
        <Pane label={t.lyrics}>
          <EditorLines
            editor={editor}
            following={following}
            playback={playback}
            sections={sections}
            rhymes={version.rhyme_table}
            groups={version.policy.structure.rhyme_groups}
            faults={faults}
          />
          <div className="editor-offer">
            {hint?.rows === rows && hint.at === at ? (
              <Notice>{hint.words}</Notice>
            ) : (
              editor.repeats && (
                <Notice>
                  {t.repeated(editor.repeats.lines.size)}
                  <CommandButton small command={line.repeats} />
                </Notice>
              )
            )}
          </div>
          <p className="unseen" aria-live="polite">
            {editor.row && `${labels[editor.row.label]} ${editor.line?.text ?? ""}`}
          </p>
        </Pane>
        <Pane label={t.tools} className="aside editor-tools">
          <div className="row">
            <CommandButton small command={moves.nextDoubt} className="doubt-button">
              {place < 0 ? t.doubtsLeft(places.length) : t.doubtOf(place + 1, places.length)}
            </CommandButton>
          </div>
          <h2>{t.sections}</h2>
          <div className="label-choices">
            {LABELS.map((label, n) => (
              <Button
                key={label}
                small
                data-label={label}
                keys={`${n + 1}`}
                aria-pressed={label === editor.row?.label}
                onClick={() => section.label.run(`${n + 1}`)}
              >
                {labels[label]}
              </Button>
            ))}
          </div>
          {tools(section.divider, section.moveDivider, section.instrumental)}
          <h2>{t.lines}</h2>
          {tools(line.edit, line.insert, line.merge, line.split, line.remove, line.rhyme)}
          {tools(time.play, time.loop, time.stamp)}
          {tools(history.undo, history.redo)}
          <h2>{t.readings}</h2>
          <ReadingChoices editor={editor} />
        </Pane>
      </div>
    </>
  );
}

function faultsByLine(refusal: unknown, sent: Section[] | undefined): Map<string, string> {
  const faults = new Map<string, string>();
  for (const [path, words] of Object.entries(refusal instanceof Problem ? refusal.fields : {})) {
    const [, section, , line] = path.split(".").map(Number);
    const id = sent?.[section ?? -1]?.lines[line ?? -1]?.id;
    if (id) faults.set(id, [faults.get(id) ?? [], words].flat().join(" "));
  }
  return faults;
}
