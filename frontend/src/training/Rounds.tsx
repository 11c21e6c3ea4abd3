import "./training.css";
import { Link } from "wouter";
import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { Badge } from "../ui/States";
import { type Column, Table } from "../ui/Table";
import { useMessages } from "./messages";

export type Round = Shapes["RoundRow"];

export const finishers = (round: Round) => round.inspectors.filter(({ done, due }) => done === due);

export function RoundBadge({ round: { closed_at, result } }: { round: Round }) {
  const t = useMessages();
  if (!closed_at) return <Badge tone="accent">{t.open}</Badge>;
  if (!result) return <Badge>{t.closed}</Badge>;
  return (
    <Badge tone={result.aligned ? "good" : "warn"}>{result.aligned ? t.aligned : t.apart}</Badge>
  );
}

export function Offset({ points }: { points?: number | null }) {
  if (points == null) return <span className="muted">–</span>;
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return points.toLocaleString("en", { signDisplay: "exceptZero", ...digits });
}

interface Props {
  rounds: Round[];
  hrefOf: (number: number) => string;
  /** What the reader cares about besides. */
  more: Column<Round>[];
}

export function Rounds({ rounds, hrefOf, more }: Props) {
  const t = useMessages();
  const { dateTime } = useFormats();
  const columns: Column<Round>[] = [
    {
      header: t.round,
      cell: ({ number, readable }) =>
        readable ? <Link href={hrefOf(number)}>{t.roundName(number)}</Link> : t.roundName(number),
    },
    { header: t.started, cell: (round) => dateTime(round.opened_at) },
    { header: t.state, cell: (round) => <RoundBadge round={round} /> },
    {
      header: t.toDiscuss,
      numeric: true,
      cell: ({ result, size }) => (result ? `${result.gaps} / ${size}` : "–"),
    },
    { header: t.widest, numeric: true, cell: ({ result }) => result?.widest ?? "–" },
    ...more,
  ];
  return <Table label={t.rounds} columns={columns} rows={rounds} rowKey={({ number }) => number} />;
}
