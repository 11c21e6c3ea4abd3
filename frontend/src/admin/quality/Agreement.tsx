import type { CSSProperties } from "react";
import { Link } from "wouter";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { useWords } from "../../i18n/words";
import { Choice } from "../../ui/Field";
import { Stat, Stats } from "../../ui/Stat";
import { Empty } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { Lines } from "../charts/Lines";
import { Bars } from "../charts/Rows";
import { useFilter } from "../filters";
import { Part } from "../Headings";
import { CountLink } from "../links";
import { coefficient } from "./figures";
import { useMessages } from "./messages";

interface ViewProps {
  view: Shapes["AgreementView"];
  /** The address of this view's pairs, with further filters. */
  pairs: (filters?: Record<string, string>) => string;
}

export function Agreement({ quality }: { quality: Shapes["Quality"] }) {
  const t = useMessages();
  const { to } = useCampaign();
  const [untouched, setUntouched] = useFilter("untouched");
  const listed = (filters = {}) => to("/quality", { list: "pairs", ...filters });
  const all = { name: t.allPairs, view: quality.all_pairs, pairs: listed };
  const edited = {
    name: t.editedPairs,
    view: quality.edited_pairs,
    pairs: (filters = {}) => listed({ untouched: "false", ...filters }),
  };
  const chosen = untouched ? edited : all;
  const beside = untouched ? all : edited;
  const figure = ({ view, pairs }: ViewProps, measure: "alpha" | "boundary_f1") => (
    <Link href={pairs(measure === "alpha" ? {} : { worst: measure })}>
      {coefficient(view[measure])}
    </Link>
  );
  const count = ({ view, pairs }: ViewProps) => <CountLink count={view.pairs} href={pairs()} />;
  const skipped = quality.one_skipped + quality.both_skipped;
  return (
    <Part title={t.agreement}>
      {all.view.pairs + skipped ? (
        <>
          <div className="row">
            <Choice
              label={t.leaveOut}
              checked={!!untouched}
              onChange={(event) => setUntouched(event.target.checked ? "false" : "")}
            />
            <span className="muted small">{t.inflates}</span>
          </div>
          <Stats>
            {(["alpha", "boundary_f1"] as const).map((measure) => (
              <Stat
                key={measure}
                label={t[measure]}
                value={figure(chosen, measure)}
                note={
                  <>
                    {beside.name} {figure(beside, measure)}
                  </>
                }
              />
            ))}
            <Stat
              label={t.compared}
              value={count(chosen)}
              note={
                <>
                  {beside.name} {count(beside)}
                </>
              }
            />
            <Stat
              label={t.skips[1]}
              value={<CountLink count={quality.one_skipped} href={listed({ skips: "1" })} />}
              note={
                <>
                  {t.skips[2]}{" "}
                  <CountLink count={quality.both_skipped} href={listed({ skips: "2" })} />
                </>
              }
            />
          </Stats>
          {chosen.view.pairs > 0 && (
            <>
              <div className="halves quality-charts">
                <ByDay {...chosen} />
                <ByLabel {...chosen} />
              </div>
              <Confusions {...chosen} />
            </>
          )}
        </>
      ) : (
        <Empty>{t.noPairs}</Empty>
      )}
    </Part>
  );
}

function ByDay({ view, pairs }: ViewProps) {
  const t = useMessages();
  const points = (measure: "alpha" | "boundary_f1", worst: string) =>
    view.days.flatMap(({ day, [measure]: value }) =>
      value === null ? [] : { day, value, href: pairs({ since: day, until: day, worst }) },
    );
  return (
    <div className="card stack">
      <h3>{t.byDay}</h3>
      <Lines
        label={t.byDay}
        format={coefficient}
        formatTick={(value) => value.toFixed(1)}
        series={[
          { name: t.alpha, ink: "blue", points: points("alpha", "") },
          { name: t.boundary_f1, ink: "amber", points: points("boundary_f1", "boundary_f1") },
        ]}
      />
    </div>
  );
}

function ByLabel({ view, pairs }: ViewProps) {
  const t = useMessages();
  const { labels } = useWords();
  const rows = view.labels.flatMap(({ label, alpha }) =>
    alpha === null ? [] : { name: labels[label], value: alpha, href: pairs({ label }) },
  );
  const lowest = Math.min(0, ...rows.map(({ value }) => value));
  return (
    <div className="card stack">
      <h3>{t.byLabel}</h3>
      <Bars label={t.byLabel} rows={rows} format={coefficient} domain={[lowest, 1]} />
      <p className="muted small">{t.measures}</p>
    </div>
  );
}

/** The annotators are in no order, so each two labels have one cell. */
function Confusions({ view, pairs }: ViewProps) {
  const t = useMessages();
  const { labels } = useWords();
  const { number } = useFormats();
  const rows = view.labels.map((one, place) => ({ ...one, place }));
  const most = Math.max(...rows.flatMap(({ beside, place }) => beside.slice(0, place)));
  const columns: Column<(typeof rows)[number]>[] = [
    { header: t.label, cell: ({ label }) => labels[label] },
    ...rows.map((column) => ({
      header: labels[column.label],
      numeric: true,
      cell: ({ label, beside, place }: typeof column) => {
        const lines = beside[column.place] ?? 0;
        if (place < column.place) return null;
        if (place === column.place || !lines) return <span className="muted">{number(lines)}</span>;
        return (
          <Link
            className="confusion"
            style={{ "--weight": lines / most } as CSSProperties}
            href={pairs({ label, other: column.label })}
          >
            {number(lines)}
          </Link>
        );
      },
    })),
  ];
  return (
    <div className="stack confusions">
      <h3>{t.confusions}</h3>
      <Table label={t.confusions} columns={columns} rows={rows} rowKey={({ label }) => label} />
      <p className="muted small">{t.confusionsNote}</p>
    </div>
  );
}
