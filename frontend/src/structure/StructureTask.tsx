import type { StructureAnswer } from "../api/shapes";
import { useUndo } from "../drafts/undo";
import { TaskFrame } from "../work/TaskFrame";
import { type TaskProps, useWork } from "../work/work";
import { useReadings } from "./readings";
import { SkipButton } from "./SkipButton";
import { StructureEditor } from "./StructureEditor";

export function StructureTask(props: TaskProps) {
  const { task, playback, version } = props;
  const work = useWork<Partial<StructureAnswer>>(props);
  const { step, commands } = useUndo(work.answer, work.change);
  const draft = work.answer.sections ?? task.suggestion?.sections ?? [];
  const { known, sections, finished } = useReadings(props, draft);
  return (
    <TaskFrame
      work={work}
      onSubmit={() => work.submit(finished().then((sections) => ({ sections })))}
      actions={<SkipButton onSkip={(skip) => work.submit({ skip })} />}
    >
      <StructureEditor
        {...{ draft, sections, known, playback, version }}
        suggestion={task.suggestion}
        history={commands}
        onChange={(sections) => step({ sections })}
        refusal={work.refusal}
        sent={work.sent?.sections}
      />
    </TaskFrame>
  );
}
