import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { Stat, Stats } from "../../ui/Stat";
import { Badge, Empty, Loaded } from "../../ui/States";
import { Table } from "../../ui/Table";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { PageHead, Part } from "../Headings";
import { useAdminWords } from "../words";
import { AdjustPay } from "./AdjustPay";
import { useMessages } from "./messages";
import { sumOf, usePeriods } from "./periods";

export function PayPage() {
  const t = useMessages();
  const { number } = useFormats();
  const { money } = useCampaign();
  const query = usePeriods();
  return (
    <>
      <PageHead title={useAdminWords().pages.pay}>
        {query.data && <Closing periods={query.data} />}
      </PageHead>
      <Loaded query={query}>
        {({ unsettled_minor, open_lots, items }) => (
          <>
            <Stats>
              <Stat label={t.unsettled} value={money(unsettled_minor)} note={t.unsettledNote} />
              <Stat label={t.openLots} value={number(open_lots)} note={t.openLotsNote} />
              <Stat
                label={t.unpaid}
                value={money(sumOf(items, (period) => period.unpaid_minor))}
                note={t.unpaidNote}
              />
            </Stats>
            <Part title={t.closedPeriods}>
              {items.length ? <Periods periods={items} /> : <Empty>{t.noPeriods}</Empty>}
            </Part>
          </>
        )}
      </Loaded>
    </>
  );
}

function Closing({ periods }: { periods: Shapes["Periods"] }) {
  const t = useMessages();
  const { campaign, to } = useCampaign();
  const params = { path: { campaign } };
  return (
    <>
      <Action
        label={t.sendLots}
        title={t.sendLotsTitle}
        disabled={!periods.open_lots}
        run={() => call(api.POST("/api/campaigns/{campaign}/lots/close/", { params }))}
      >
        <p>{t.sendLotsWarning}</p>
      </Action>
      <AdjustPay />
      <Link className="button primary" href={to(`/pay/${periods.open_period}`)}>
        {t.preview}
      </Link>
    </>
  );
}

function Periods({ periods }: { periods: Shapes["PeriodRow"][] }) {
  const t = useMessages();
  const { dateTime, number } = useFormats();
  const { money, to } = useCampaign();
  return (
    <Table
      label={t.closedPeriods}
      rows={periods}
      rowKey={(row) => row.number}
      columns={[
        {
          header: t.period,
          cell: (row) => <Link href={to(`/pay/${row.number}`)}>{t.periodName(row.number)}</Link>,
        },
        { header: t.from, cell: (row) => dateTime(row.started_at) },
        { header: t.until, cell: (row) => dateTime(row.closed_at) },
        { header: t.statements, numeric: true, cell: (row) => number(row.people) },
        { header: t.payout, numeric: true, cell: (row) => money(row.payout_minor) },
        {
          header: t.unpaid,
          numeric: true,
          cell: (row) =>
            row.unpaid_minor ? money(row.unpaid_minor) : <Badge tone="good">{t.allPaid}</Badge>,
        },
      ]}
    />
  );
}
