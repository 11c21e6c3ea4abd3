import "./ruling.css";
import { useMemo, useState } from "react";
import { useVerdictWords } from "../answers/AnswerView";
import type { Section, Shapes } from "../api/shapes";
import { Plea, ReasonDialog } from "../appeals/Plea";
import { useUndo } from "../drafts/undo";
import { CommandButton } from "../keys/CommandButton";
import { useCommands } from "../keys/commands";
import { StructureView } from "../lyrics/StructureView";
import { TaskPlayer } from "../player/TaskPlayer";
import { useReadings } from "../structure/readings";
import { SkipButton } from "../structure/SkipButton";
import { StructureEditor } from "../structure/StructureEditor";
import { FormDialog } from "../ui/Dialog";
import { Pane } from "../ui/Pane";
import { Badge, Notice } from "../ui/States";
import { TaskFrame } from "../work/TaskFrame";
import { type TaskProps, useWork } from "../work/work";
import { Comparison } from "./Comparison";
import { blocksOf, pinned, type RulingDraft, resultOf } from "./differences";
import { useMessages } from "./messages";

type Ruled = RulingDraft | Promise<RulingDraft>;

const NO_SECTIONS: Section[] = [];

/** An arbitration, an audit, or a check or an appeal of either. */
export function RulingTask(props: TaskProps) {
  const t = useMessages();
  const { task, playback, version } = props;
  const comparison = task.comparison as Shapes["Comparison"];
  const rhymes = version.rhyme_table;
  const work = useWork<RulingDraft>(props);
  const { answer } = work;
  const { picks = {}, edited, skip, sections: given = NO_SECTIONS } = answer;
  const begun = !!(edited || answer.picks);
  const draft = useMemo(() => (begun ? given : pinned(given, rhymes)), [begun, given, rhymes]);
  const { step, commands: history } = useUndo(answer, work.change);
  const { known, sections, finished } = useReadings(props, draft);
  const verdict = useVerdictWords()(answer);

  const blocks = useMemo(() => blocksOf(comparison, rhymes), [comparison, rhymes]);
  const decisions = blocks.flatMap(({ decision }) => decision ?? []);
  const open = decisions.filter((decision) => !picks[decision]).length;
  /** The result is somebody's own, and not the sum of the picks. */
  const own = edited || (!!task.checked_ruling && !answer.picks);
  const [comparing, setComparing] = useState(decisions.length > 0 && !own);
  const [givingUp, setGivingUp] = useState(false);
  /** The ruling on an appeal, while it waits for its reason. */
  const [ruled, setRuled] = useState<Ruled | null>(null);
  const [reason, setReason] = useState("");
  const submit = (ruling: Ruled) => (task.plea ? setRuled(ruling) : work.submit(ruling));
  const suggested = task.suggestion?.sections ?? NO_SECTIONS;

  const commands = useCommands(t.ruling, {
    compare: { label: t.compare, keys: ["C"], run: () => setComparing(true) },
    result: { label: t.result, keys: ["V"], run: () => setComparing(false) },
    afresh: {
      label: t.afresh,
      keys: ["O"],
      run() {
        step({ sections: suggested, edited: true });
        setComparing(false);
      },
    },
    tooHard: { label: t.tooHard, keys: ["H"], run: () => setGivingUp(true) },
  });
  const note = comparing
    ? own && t.picksReplace
    : own
      ? !edited && (task.plea ? t.appealed : t.checking)
      : open
        ? t.leftStands(open)
        : !decisions.length && t.agreed;
  const views = (
    <div className="row">
      <CommandButton small command={commands.compare} aria-pressed={comparing} />
      <CommandButton small command={commands.result} aria-pressed={!comparing} />
      <span className="muted" role="status">
        {note}
      </span>
      <CommandButton small variant="quiet" className="push" command={commands.afresh} />
    </div>
  );

  return (
    <TaskFrame
      work={work}
      blocked={comparing && !own && open > 0}
      notice={<Plea task={task} />}
      onSubmit={() => submit(verdict ? answer : finished().then((sections) => ({ sections })))}
      progress={
        !own &&
        decisions.length > 0 && (
          <Badge tone={open ? "warn" : "good"}>
            {t.decided(decisions.length - open, decisions.length)}
          </Badge>
        )
      }
      actions={
        <>
          <CommandButton command={commands.tooHard} />
          <SkipButton reasons={skip} onSkip={(skip) => submit({ skip })} />
        </>
      }
    >
      {comparing ? (
        <Comparison
          {...{ comparison, blocks, picks, sections, rhymes, playback }}
          checked={task.checked_ruling}
          appealed={!!task.plea}
          onPick={(picks) => step({ ...resultOf(comparison, blocks, picks), picks })}
        >
          {views}
        </Comparison>
      ) : verdict ? (
        <>
          <TaskPlayer playback={playback}>{views}</TaskPlayer>
          <div className="panes comparison">
            <Pane label={t.result} className="stack">
              <Notice tone="warn">
                <strong>{verdict}</strong> {t.verdictStands}
              </Notice>
              <StructureView sections={suggested} plain />
            </Pane>
          </div>
        </>
      ) : (
        <StructureEditor
          {...{ draft, sections, known, playback, version, history }}
          suggestion={task.suggestion}
          onChange={(sections) => step({ sections, picks, edited: true })}
          refusal={work.refusal}
          sent={work.sent?.sections}
        >
          {views}
        </StructureEditor>
      )}
      {givingUp && (
        <FormDialog
          title={t.tooHardTitle}
          action={t.tooHardAction}
          onClose={() => setGivingUp(false)}
          onSubmit={() => {
            setGivingUp(false);
            submit({ too_hard: true });
          }}
        >
          <p>{t.tooHardMeans}</p>
        </FormDialog>
      )}
      {ruled && (
        <ReasonDialog
          reason={reason}
          onChange={setReason}
          onClose={() => setRuled(null)}
          onSubmit={() => {
            setRuled(null);
            work.submit(Promise.resolve(ruled).then((ruling) => ({ ...ruling, reason })));
          }}
        />
      )}
    </TaskFrame>
  );
}
