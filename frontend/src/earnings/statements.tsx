import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { Badge } from "../ui/States";
import type { Column } from "../ui/Table";
import { useMessages } from "./messages";
import { PassRate } from "./Standing";

export type Statement = Shapes["StatementRow"];

/** A statement's sum, left to right. The worker and the admin read the same one. */
export function useStatementColumns(currency: string): Column<Statement>[] {
  const t = useMessages();
  const formats = useFormats();
  const money = (minor: number) => formats.money(minor, currency);
  const signed = (minor: number) =>
    minor ? `${minor > 0 ? "+" : ""}${money(minor)}` : <span className="muted">–</span>;
  return [
    { header: t.passRate, numeric: true, cell: (row) => <PassRate {...row} /> },
    { header: t.earned, numeric: true, cell: (row) => money(row.earned_minor) },
    { header: t.adjustment, numeric: true, cell: (row) => signed(row.adjustment_minor) },
    { header: t.debtBefore, numeric: true, cell: (row) => signed(-row.debt_before_minor) },
    { header: t.payout, numeric: true, cell: (row) => <strong>{money(row.payout_minor)}</strong> },
    {
      header: t.payment,
      cell: (row) => {
        if (row.paid_at) {
          return (
            <>
              <Badge tone="good">{t.paid}</Badge>{" "}
              <span className="muted small written">
                {formats.date(row.paid_at)} · {row.reference}
              </span>
            </>
          );
        }
        if (row.payout_minor) return <Badge tone="warn">{t.unpaid}</Badge>;
        const debt = row.debt_after_minor;
        return <span className="muted">{debt ? t.carried(money(debt)) : t.nothingDue}</span>;
      },
    },
  ];
}
