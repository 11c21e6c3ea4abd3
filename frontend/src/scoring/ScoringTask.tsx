import "./scoring.css";
import { totalOf } from "../answers/DescriptionView";
import { faultAt } from "../api/problem";
import type { Score, Shapes } from "../api/shapes";
import { useMessages as useAppealMessages } from "../appeals/messages";
import { Plea } from "../appeals/Plea";
import { useCommands } from "../keys/commands";
import { SungLyrics } from "../lyrics/SungLyrics";
import { TaskPlayer } from "../player/TaskPlayer";
import { TextArea } from "../ui/Field";
import { Pane } from "../ui/Pane";
import { Badge, Notice } from "../ui/States";
import { useFocusOnFault } from "../work/faults";
import { TaskFrame } from "../work/TaskFrame";
import { type TaskProps, useWork } from "../work/work";
import { useMessages } from "./messages";
import { ScoredField } from "./ScoredField";

/** An inspector's scoring, or a check or an appeal of one. */
export function ScoringTask(props: TaskProps) {
  const t = useMessages();
  const appeals = useAppealMessages();
  const { task, playback } = props;
  const marking = task.marking as Shapes["Marking"];
  const work = useWork<Partial<Score>>(props);
  const { refusal, sent } = work;
  const { points = {}, reason = "" } = work.answer;
  const form = useFocusOnFault(refusal);
  const questions = (task.questions ?? []).filter(({ id }) => id in marking.rubric);
  const checked = task.checked_score;

  const total = totalOf({ points, reason });
  const unscored = questions.filter(({ id }) => points[id] === undefined);
  const reachable = unscored.reduce((sum, { id }) => sum + (marking.rubric[id] ?? 0), total);
  const fails = reachable < marking.pass_score;
  const passes = total >= marking.pass_score;
  const focusField = (n: number) =>
    form.current?.querySelectorAll<HTMLElement>("input, textarea")[n]?.focus();
  useCommands(t.scoring, {
    start: {
      label: t.firstUnscored,
      keys: ["Enter"],
      run: () => focusField(unscored[0] ? questions.indexOf(unscored[0]) : 0),
    },
  });

  return (
    <TaskFrame
      work={work}
      notice={<Plea task={task} />}
      onSubmit={() => work.submit({ points, reason })}
      progress={
        <p className="row running-total" role="status">
          <span className="figure">
            <strong>{total}</strong>
            <span className="muted"> / 100</span>
          </span>
          <Badge tone={fails ? "bad" : passes ? "good" : "neutral"}>
            {fails ? t.fails : passes ? t.passes : t.passesAt(marking.pass_score)}
          </Badge>
          {unscored.length > 0 && <span className="muted small">{t.left(unscored.length)}</span>}
        </p>
      }
    >
      <TaskPlayer playback={playback} sections={task.lyrics?.sections} />
      <div className="panes">
        <SungLyrics sections={task.lyrics?.sections} playback={playback} />
        <Pane label={t.scoring} className="stack scores" ref={form}>
          <p className="muted">
            {t.writtenBy[marking.role]} <span className="for-keyboards">{t.keys}</span>
          </p>
          {checked && (
            <Notice tone="neutral">
              <strong>{(task.plea ? t.stands : t.checking)(totalOf(checked))}</strong>
              <span className="written">{checked.reason}</span>
            </Notice>
          )}
          <ol>
            {questions.map((question, n) => {
              const { id } = question;
              return (
                <ScoredField
                  key={id}
                  question={question}
                  marking={marking}
                  points={points[id]}
                  checked={checked?.points[id]}
                  appealed={!!task.plea}
                  fault={
                    sent?.points?.[id] === points[id] ? faultAt(refusal, `points.${id}`) : undefined
                  }
                  onChange={(given) => {
                    const { [id]: _earlier, ...others } = points;
                    work.change({
                      points: given === undefined ? others : { ...others, [id]: given },
                      reason,
                    });
                  }}
                  onNext={() => focusField(n + 1)}
                />
              );
            })}
          </ol>
          <TextArea
            label={task.plea ? appeals.yourReason : fails ? t.reasonNeeded : t.reason}
            hint={task.plea ? appeals.reasonHint : t.reasonHint}
            error={sent?.reason === reason ? faultAt(refusal, "reason") : undefined}
            value={reason}
            onChange={(event) => work.change({ points, reason: event.target.value })}
          />
        </Pane>
      </div>
    </TaskFrame>
  );
}
