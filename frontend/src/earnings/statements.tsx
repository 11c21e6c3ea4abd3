import { useQuery } from "@tanstack/react-query";
import { policyQuery } from "../api/policies";
import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { Badge } from "../ui/States";
import type { Column } from "../ui/Table";
import { useMessages } from "./messages";
import { PassRate } from "./Standing";

export type Figures = Shapes["PayFigures"];
export type Statement = Shapes["StatementRow"];

/** An amount that is added or taken off. */
export function Signed({ minor, currency }: { minor: number; currency: string }) {
  const { money } = useFormats();
  if (!minor) return <span className="muted">–</span>;
  return `${minor > 0 ? "+" : ""}${money(minor, currency)}`;
}

/** A statement's sum, left to right. The worker and the admin read the same one. */
export function useFigureColumns(currency: string): Column<Figures>[] {
  const t = useMessages();
  const formats = useFormats();
  const money = (minor: number) => formats.money(minor, currency);
  const signed = (minor: number) => <Signed minor={minor} currency={currency} />;
  return [
    { header: t.passRate, numeric: true, cell: (row) => <PassRate {...row} /> },
    { header: t.earned, numeric: true, cell: (row) => money(row.earned_minor) },
    {
      header: t.adjustment,
      numeric: true,
      cell: (row) => (
        <>
          {signed(row.adjustment_minor)}
          <WhyBonus figures={row} />
        </>
      ),
    },
    { header: t.manual, numeric: true, cell: (row) => signed(row.manual_minor) },
    { header: t.debtBefore, numeric: true, cell: (row) => signed(-row.debt_before_minor) },
    {
      header: t.payout,
      numeric: true,
      cell: ({ payout_minor, debt_after_minor: debt }) => (
        <>
          <strong>{money(payout_minor)}</strong>
          {debt > 0 && <p className="muted small">{t.carried(money(debt))}</p>}
        </>
      ),
    },
  ];
}

function WhyBonus({ figures }: { figures: Figures }) {
  const t = useMessages();
  const pay = useQuery(policyQuery(figures.policy_id)).data?.policy.pay;
  if (!pay) return null;
  const exactly = (share: number) => `${Number((share * 100).toFixed(4))}%`;
  const words = {
    bonus: t.rateFrom(exactly(pay.bonus_from)),
    penalty: t.rateUnder(exactly(pay.penalty_below)),
    between: t.rateUnder(exactly(pay.bonus_from)),
    too_few: t.tooFew(pay.bonus_min_judged),
    comes_to_zero: t.comesToZero,
    nothing_earned: t.nothingEarned,
  };
  return <p className="muted small">{words[figures.why]}</p>;
}

export function Payment({ statement }: { statement: Statement }) {
  const t = useMessages();
  const { date } = useFormats();
  if (statement.paid_at) {
    return (
      <>
        <Badge tone="good">{t.paid}</Badge>{" "}
        <span className="muted small written">
          {date(statement.paid_at)} · {statement.reference}
        </span>
      </>
    );
  }
  if (statement.payout_minor) return <Badge tone="warn">{t.unpaid}</Badge>;
  return <span className="muted">{t.nothingDue}</span>;
}
