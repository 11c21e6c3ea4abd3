import "./earnings.css";
import { queryOptions } from "@tanstack/react-query";
import { totalOf } from "../answers/DescriptionView";
import { api, call } from "../api/client";
import type { Outcome, Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { useWords } from "../i18n/words";
import { Badge, type Tone } from "../ui/States";
import type { Column } from "../ui/Table";
import { useMessages } from "./messages";
import { useOutcomeReasons } from "./outcomes";

export type Submission = Shapes["SubmissionRow"];

export const submissionQuery = (campaign: string, id: number) =>
  queryOptions({
    queryKey: ["campaign", campaign, "submission", id],
    queryFn: () =>
      call(
        api.GET("/api/campaigns/{campaign}/submissions/{id}/", {
          params: { path: { campaign, id } },
        }),
      ),
  });

/** The rest are good. */
const TONES: Partial<Record<Outcome, Tone>> = {
  wrong: "bad",
  missed_skip: "bad",
  partner_skipped: "bad",
  skip_bad_reason: "bad",
  skip_wrong: "bad",
  rejected: "bad",
  overturned: "bad",
  too_hard: "warn",
  unjudged: "neutral",
};

export const isAgainst = ({ outcome }: Submission) => !!outcome && TONES[outcome] === "bad";

export function OutcomeBadge({ submission }: { submission: Submission }) {
  const t = useMessages();
  const { outcomes } = useWords();
  const { outcome, paid, source, score } = submission;
  if (!outcome) return <Badge>{paid ? t.waiting : source ? t.imported : t.unpaidWork}</Badge>;
  return (
    <Badge tone={TONES[outcome] ?? "good"}>
      {outcomes[outcome]}
      {score && ` · ${t.points(totalOf(score))}`}
    </Badge>
  );
}

/** Why a submission paid what it did. */
export function useWhy() {
  const t = useMessages();
  const reasons = useOutcomeReasons();
  return ({ outcome, kind, paid, source, score, corrected }: Submission) => {
    if (!paid) return source ? t.importedWhy : t.unpaidWhy;
    if (!outcome) return kind === "description" ? t.waitsForLot : t.waitsForPartner;
    const why = outcome === "accepted" && !score ? t.acceptedWithLot : reasons[outcome];
    return corrected ? `${why} ${t.corrected}` : why;
  };
}

export function useSubmissionColumns(currency: string) {
  const t = useMessages();
  const { money, dateTime } = useFormats();
  return {
    when: {
      header: t.submitted,
      cell: (row) => <span className="submitted-at">{dateTime(row.created_at)}</span>,
    },
    outcome: { header: t.outcome, cell: (row) => <OutcomeBadge submission={row} /> },
    amount: {
      header: t.amount,
      numeric: true,
      cell: (row) => (row.amount_minor === null ? "–" : money(row.amount_minor, currency)),
    },
  } satisfies Record<string, Column<Submission>>;
}
