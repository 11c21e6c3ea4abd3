import type { Shapes } from "../../api/shapes";
import type { StageName } from "./messages";

export type Outlook = ReturnType<typeof outlookOf>;

/** Where a stage stands, given the workers that are there. */
export function outlookOf(progress: Shapes["StageProgress"], overview: Shapes["Overview"]) {
  const { stage, blocked, waiting, running, done, failed, songs_an_hour } = progress;
  const present = overview.workers.filter((worker) => worker.present);
  const able = (name: string) => present.some(({ problems }) => !(name in problems));
  const toDo = blocked + waiting + running;
  // A song whose separation failed, or cannot run, is not on its way.
  const stems = able("separate") && overview.stages.find((one) => one.stage === "separate");
  const coming = waiting + running + Math.min(blocked, stems ? stems.waiting + stems.running : 0);

  function state() {
    if (!toDo) return failed ? "failed" : done ? "done" : "empty";
    if (!present.length) return "unmanned";
    if (!able(stage)) return "unable";
    return running ? "running" : waiting ? "waiting" : "blocked";
  }
  return {
    ...progress,
    stage: stage as StageName,
    state: state(),
    toDo,
    total: toDo + done + failed,
    hoursLeft: able(stage) && coming && songs_an_hour ? coming / songs_an_hour : null,
    canRetry: failed > 0 || present.some(({ problems }) => stage in problems),
  } as const;
}
