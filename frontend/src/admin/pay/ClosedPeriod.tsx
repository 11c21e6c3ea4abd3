import { api } from "../../api/client";
import { Downloads } from "../../earnings/Downloads";
import { Payment, type Statement } from "../../earnings/statements";
import { useFormats } from "../../i18n/formats";
import { Stat, Stats } from "../../ui/Stat";
import { Loaded } from "../../ui/States";
import { useCampaign } from "../campaign";
import { PageHead } from "../Headings";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { PayeeTable } from "./PayeeTable";
import { MarkPaid, PayoutFile } from "./payouts";
import { isDue, payoutOf, useStatements } from "./periods";

export function ClosedPeriod({ period }: { period: number }) {
  return (
    <Loaded query={useStatements(period)}>
      {({ items }) => <Period period={period} statements={items} />}
    </Loaded>
  );
}

function Period({ period, statements }: { period: number; statements: Statement[] }) {
  const t = useMessages();
  const words = useAdminWords();
  const { dateTime, number } = useFormats();
  const { campaign, money, to } = useCampaign();
  const due = statements.filter(isDue);
  const filed = due.filter((row) => row.filed_at);
  return (
    <>
      <PageHead title={t.periodName(period)} parent={{ title: words.pages.pay, href: to("/pay") }}>
        <Downloads
          label={t.summary}
          load={(format) =>
            api.GET("/api/campaigns/{campaign}/periods/{number}/summary/", {
              params: { path: { campaign, number: period }, query: { format } },
              parseAs: "blob",
            })
          }
        />
        {due.length > 0 && (
          <>
            <PayoutFile period={period} due={due} />
            <MarkPaid period={period} due={due} />
          </>
        )}
      </PageHead>
      <Stats>
        <Stat label={t.statements} value={number(statements.length)} />
        <Stat label={t.payout} value={money(payoutOf(statements))} />
        <Stat
          label={t.unpaid}
          value={money(payoutOf(due))}
          note={filed.length > 0 && t.filedNote(money(payoutOf(filed)))}
        />
      </Stats>
      <PayeeTable
        rows={statements}
        more={[
          {
            header: t.payment,
            cell: (row) => (
              <>
                <Payment statement={row} />
                {isDue(row) && row.filed_at && (
                  <p className="muted small">{t.inFile(dateTime(row.filed_at))}</p>
                )}
              </>
            ),
          },
          {
            header: words.actions,
            numeric: true,
            cell: (row) => isDue(row) && <MarkPaid period={period} due={[row]} of={row} />,
          },
        ]}
      />
    </>
  );
}
