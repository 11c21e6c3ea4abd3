import "./training.css";
import { Link } from "wouter";
import { songName } from "../admin/links";
import { totalOf } from "../answers/DescriptionView";
import type { Shapes } from "../api/shapes";
import { Badge, Notice, type Tone } from "../ui/States";
import { type Column, Table } from "../ui/Table";
import { useMessages } from "./messages";

type Trainee = Shapes["Trainee"];
type Exercise = Shapes["ExerciseRow"];

const TONES: Record<NonNullable<Trainee["state"]>, Tone> = {
  practising: "accent",
  scoring: "warn",
  passed: "good",
  failed: "bad",
  waived: "good",
  excused: "neutral",
};

export function StateBadge({ trainee: { state } }: { trainee: Trainee }) {
  const t = useMessages();
  return <Badge tone={state ? TONES[state] : "neutral"}>{t.states[state ?? "exempt"]}</Badge>;
}

export function Done({ trainee: { done, size } }: { trainee: Trainee }) {
  const t = useMessages();
  if (!size) return null;
  return (
    <span className="row figure songs-done">
      <progress value={done} max={size} aria-label={t.done} />
      {done} / {size}
    </span>
  );
}

/** Songs done, and the score so far. */
export function Tally({ trainee }: { trainee: Trainee }) {
  const t = useMessages();
  const { judged, passed, role } = trainee;
  return (
    <span className="row push tally">
      {judged > 0 && <span>{t.score[role](passed, judged)}</span>}
      <Done trainee={trainee} />
    </span>
  );
}

/** What it takes to qualify, or how the attempt ended, told to the trainee. */
export function Outlook({ trainee }: { trainee: Trainee }) {
  const t = useMessages();
  const { state, role, needed, to_judge, size, passed, judged, gated } = trainee;
  if (state === "practising") return <p className="muted">{t.rule[role](needed, size)}</p>;
  if (!state) return null;
  const words = {
    scoring: (passed < judged ? t.widened(needed, to_judge) : "") + t.beingScored(judged, to_judge),
    passed: t.qualified,
    waived: t.waived,
    excused: t.excused,
    failed: gated ? t.failed(needed, passed) : t.excused,
  };
  return <Notice tone={state === "failed" ? "warn" : TONES[state]}>{words[state]}</Notice>;
}

export function Mark({ exercise: { counted, passed, drawn, score } }: { exercise: Exercise }) {
  const t = useMessages();
  if (!counted) return <Badge>{t.uncounted}</Badge>;
  if (passed === null)
    return drawn ? <Badge tone="warn">{t.drawn}</Badge> : <Badge>{t.handedIn}</Badge>;
  const verdict = passed ? t.right : t.wrong;
  return (
    <Badge tone={passed ? "good" : "bad"}>
      {score ? t.scored(totalOf(score), passed) : verdict}
    </Badge>
  );
}

export function Exercises(props: { exercises: Exercise[]; hrefOf: (id: number) => string }) {
  const t = useMessages();
  const { exercises, hrefOf } = props;
  const columns: (Column<Exercise> | false)[] = [
    {
      header: t.song,
      cell: ({ id, song }) => (
        <Link className="written" href={hrefOf(id)}>
          {songName(song)}
        </Link>
      ),
    },
    { header: t.result, cell: (exercise) => <Mark exercise={exercise} /> },
    exercises.some(({ score }) => score?.reason) && {
      header: t.reason,
      cell: ({ score }) => <span className="written">{score?.reason}</span>,
    },
  ];
  return (
    <Table
      label={t.answers}
      columns={columns.filter((column) => !!column)}
      rows={exercises}
      rowKey={({ id }) => id}
    />
  );
}
