import "../ruling/ruling.css";
import "./training.css";
import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { FieldView } from "../answers/DescriptionView";
import { policyQuery } from "../api/policies";
import type { Question, Score, Shapes, Version } from "../api/shapes";
import { useLanguage } from "../i18n/language";
import { type Playback, usePlayback } from "../player/playback";
import { TaskPlayer } from "../player/TaskPlayer";
import { Comparison } from "../ruling/Comparison";
import { blocksOf } from "../ruling/differences";
import { Pane } from "../ui/Pane";
import { Loaded, Notice } from "../ui/States";
import { type Column, Table } from "../ui/Table";
import { useMessages } from "./messages";

const NO_PICKS = {};

interface Props {
  review: Shapes["Review"];
  /** The heading of the trainee's side. */
  whose: string;
}

/** A practice answer beside its reference, with the song to hear. */
export function Review({ review, whose }: Props) {
  const t = useMessages();
  const playback = usePlayback(review.song);
  const { structure, description, score } = review;
  if (structure) return <Structures {...{ structure, playback, whose }} />;
  if (description) return <Descriptions {...{ description, score, playback, whose }} />;
  return <Notice tone="neutral">{t.noReference}</Notice>;
}

interface StructuresProps {
  structure: Shapes["StructureReview"];
  playback: Playback;
  whose: string;
}

function Structures(props: StructuresProps) {
  return (
    <Loaded query={useQuery(policyQuery(props.structure.policy_id))}>
      {(version) => <Differences {...props} rhymes={version.rhyme_table} />}
    </Loaded>
  );
}

function Differences(props: StructuresProps & { rhymes: Version["rhyme_table"] }) {
  const t = useMessages();
  const { structure, playback, rhymes, whose } = props;
  const { comparison, share_right, share_needed } = structure;
  const blocks = useMemo(() => blocksOf(comparison, rhymes), [comparison, rhymes]);
  const differences = blocks.filter(({ decision }) => decision !== null).length;
  // Rounded down, so that a near miss never reads as the share that was needed.
  const percent = (share: number) => Math.floor(share * 100 + 1e-9);
  return (
    <Comparison
      {...{ comparison, blocks, rhymes, playback }}
      picks={NO_PICKS}
      onPick={() => {}}
      checked={null}
      sections={comparison.right.sections}
    >
      <p className="muted">
        {t.linesRight(percent(share_right), percent(share_needed))} {t.differences(differences)}
      </p>
      <div className="sides review-heads">
        <h2>{whose}</h2>
        <h2>{t.reference}</h2>
      </div>
    </Comparison>
  );
}

interface DescriptionsProps {
  description: Shapes["DescriptionReview"];
  score: Score | null;
  playback: Playback;
  whose: string;
}

function Descriptions({ description, score, playback, whose }: DescriptionsProps) {
  const t = useMessages();
  const language = useLanguage();
  const { questions, answer, reference, rubric } = description;
  const columns: Column<Question>[] = [
    { header: t.question, cell: ({ label }) => <span className="muted">{label[language]}</span> },
    { header: whose, cell: ({ id }) => <FieldView field={answer.fields[id]} /> },
    { header: t.reference, cell: ({ id }) => <FieldView field={reference.fields[id]} /> },
  ];
  if (score) {
    const cell = ({ id }: Question) => `${score.points[id]} / ${rubric[id]}`;
    columns.push({ header: t.points, numeric: true, cell });
  }
  return (
    <>
      <TaskPlayer playback={playback}>
        <p className="muted">{t.oneWay}</p>
      </TaskPlayer>
      <div className="panes comparison">
        <Pane label={t.reference} className="stack descriptions">
          {score?.reason && (
            <Notice tone="neutral">
              <strong>{t.reason}</strong>
              <span className="written">{score.reason}</span>
            </Notice>
          )}
          <Table label={t.answers} columns={columns} rows={questions} rowKey={({ id }) => id} />
        </Pane>
      </div>
    </>
  );
}
