import { useState } from "react";
import { personName, songName } from "../admin/links";
import { FieldView } from "../answers/DescriptionView";
import type { Question, Shapes } from "../api/shapes";
import { useLanguage } from "../i18n/language";
import { Player } from "../player/Player";
import { Badge, Notice } from "../ui/States";
import { type Column, Table } from "../ui/Table";
import { useMessages } from "./messages";
import { finishers, Offset } from "./Rounds";

type Compared = Shapes["ComparedDescription"];

/** A round's gaps, field by field, and how each inspector leans. */
export function RoundView({ round }: { round: Shapes["RoundDetail"] }) {
  const t = useMessages();
  const { result, gap, closed_at, descriptions, inspectors } = round;
  const [opened, open] = useState(descriptions.find(({ spread }) => spread > gap)?.id);
  const lists = [
    { title: t.toDiscuss, items: descriptions.filter(({ spread }) => spread > gap) },
    { title: t.within(gap), items: descriptions.filter(({ spread }) => spread <= gap) },
  ];
  return (
    <>
      {!closed_at && <Notice>{t.stillOpen(finishers(round).length, inspectors.length)}</Notice>}
      {closed_at && !result && <Notice tone="neutral">{t.tooFew}</Notice>}
      {result?.aligned && <Notice tone="good">{t.noGaps(gap)}</Notice>}
      {!!result?.gaps && <Notice tone="warn">{t.gaps(result.gaps, round.size, gap)}</Notice>}
      {lists.map(
        ({ title, items }) =>
          items.length > 0 && (
            <section key={title} className="stack">
              <h2>{title}</h2>
              {items.map((one) => (
                <details key={one.id} className="card compared" open={opened === one.id}>
                  {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
                  <summary
                    onClick={(event) => {
                      event.preventDefault();
                      open(opened === one.id ? undefined : one.id);
                    }}
                  >
                    <strong className="written">{songName(one.song)}</strong>{" "}
                    <Badge tone={one.spread > gap ? "warn" : "good"}>{t.spread(one.spread)}</Badge>{" "}
                    <span className="muted figure">
                      {one.scores.map(({ total }) => total).join(" · ")}
                    </span>
                  </summary>
                  {opened === one.id && <Scores compared={one} gap={gap} />}
                </details>
              ))}
            </section>
          ),
      )}
      <section className="stack">
        <h2>{t.inspectors}</h2>
        <p className="muted">{t.offsetMeans}</p>
        <Table
          label={t.inspectors}
          rows={inspectors}
          rowKey={({ person }) => person.id}
          columns={[
            { header: t.inspector, cell: ({ person }) => personName(person) },
            { header: t.scoredCount, numeric: true, cell: ({ done, due }) => `${done} / ${due}` },
            { header: t.offset, numeric: true, cell: ({ offset }) => <Offset points={offset} /> },
          ]}
        />
      </section>
    </>
  );
}

function Scores({ compared, gap }: { compared: Compared; gap: number }) {
  const t = useMessages();
  const language = useLanguage();
  const { questions, description, rubric, scores } = compared;
  /** The last row, with no question, is the total. */
  type Row = Question | null;
  const pointsOf = ({ score, total }: Shapes["InspectorScore"], row: Row) =>
    row ? (score.points[row.id] ?? 0) : total;
  const mostOf = (row: Row) => (row ? (rubric[row.id] ?? 0) : 100);
  const columns: Column<Row>[] = [
    {
      header: t.question,
      cell: (row) =>
        row ? (
          <div className="compared-field">
            <span className="muted">{row.label[language]}</span>
            <FieldView field={description.fields[row.id]} />
          </div>
        ) : (
          <strong>{t.total}</strong>
        ),
    },
    { header: t.outOf, numeric: true, cell: (row) => <span className="muted">{mostOf(row)}</span> },
    {
      header: t.gap,
      numeric: true,
      cell(row) {
        const given = scores.map((one) => pointsOf(one, row));
        const spread = Math.max(...given) - Math.min(...given);
        return spread * 100 > gap * mostOf(row) ? <Badge tone="warn">{spread}</Badge> : spread;
      },
    },
    ...scores.map((one) => ({
      header: personName(one.person),
      numeric: true,
      cell: (row: Row) => pointsOf(one, row),
    })),
  ];
  return (
    <div className="stack">
      <Player song={compared.song} />
      <Table
        label={songName(compared.song)}
        columns={columns}
        rows={[...questions, null]}
        rowKey={(row) => row?.id ?? ""}
      />
      {scores.map(
        ({ person, score }) =>
          score.reason && (
            <p key={person.id} className="written">
              <span className="muted">{personName(person)} · </span>
              {score.reason}
            </p>
          ),
      )}
    </div>
  );
}
