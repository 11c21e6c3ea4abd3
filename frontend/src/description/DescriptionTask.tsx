import "../answers/answers.css";
import "./description.css";
import { faultAt } from "../api/problem";
import type { DescriptionAnswer, FieldAnswer } from "../api/shapes";
import { useCommands } from "../keys/commands";
import { SungLyrics } from "../lyrics/SungLyrics";
import { useHeard } from "../player/playback";
import { TaskPlayer } from "../player/TaskPlayer";
import { Pane } from "../ui/Pane";
import { Badge } from "../ui/States";
import { useFocusOnFault } from "../work/faults";
import { TaskFrame } from "../work/TaskFrame";
import { type TaskProps, useWork } from "../work/work";
import { BLANK, isComplete } from "./demands";
import { GateNotice } from "./GateNotice";
import { useGate } from "./gate";
import { useMessages } from "./messages";
import { QuestionField } from "./QuestionField";

type Description = Partial<DescriptionAnswer>;

const FIRST_OPEN_FIELD = ".question:not([data-complete]) :is(input, textarea)";

const fieldOf = (answer: Description | undefined, id: string): FieldAnswer => ({
  ...BLANK,
  ...answer?.fields?.[id],
});

export function DescriptionTask(props: TaskProps) {
  const t = useMessages();
  const { task, playback, version } = props;
  const work = useWork<Description>(props);
  const { answer, refusal } = work;
  const gate = useGate(task, playback, work.shelf);
  const form = useFocusOnFault(refusal);
  const theme = useHeard(playback, (p) => p.aids?.theme?.text);
  const questions = task.questions ?? [];
  const limits = version.policy.description;
  const done = questions.filter((one) =>
    isComplete(fieldOf(answer, one.id), one, task.role, limits),
  );
  useCommands(t.questions, {
    next: {
      label: t.firstOpen,
      keys: ["Enter"],
      disabled: !gate.canWrite,
      run: () => form.current?.querySelector<HTMLElement>(FIRST_OPEN_FIELD)?.focus(),
    },
  });
  return (
    <TaskFrame
      work={work}
      blocked={!gate.canSubmit}
      onSubmit={() => work.submit(answer)}
      progress={
        <Badge tone={done.length === questions.length ? "good" : "neutral"}>
          {t.answered(done.length, questions.length)}
        </Badge>
      }
    >
      <TaskPlayer playback={playback} sections={task.lyrics?.sections}>
        <GateNotice gate={gate} playback={playback} />
      </TaskPlayer>
      <div className="panes">
        <SungLyrics sections={task.lyrics?.sections} playback={playback} />
        <Pane label={t.questions} className="questions" ref={form}>
          {questions.map((question) => {
            const { id } = question;
            const field = fieldOf(answer, id);
            return (
              <QuestionField
                key={id}
                {...{ task, question, field, limits }}
                disabled={!gate.canWrite}
                machine={id === "theme" ? theme : undefined}
                faultIn={(part) =>
                  fieldOf(work.sent, id)[part] === field[part] && !field.none
                    ? faultAt(refusal, `fields.${id}.${part}`)
                    : undefined
                }
                onChange={(change) => {
                  // A tag can arrive after a search, when more has been typed elsewhere.
                  const latest = work.draft.view.answer;
                  const now = fieldOf(latest, id);
                  work.change({ fields: { ...latest.fields, [id]: { ...now, ...change(now) } } });
                }}
              />
            );
          })}
        </Pane>
      </div>
    </TaskFrame>
  );
}
