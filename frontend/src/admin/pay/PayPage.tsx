import { useQuery } from "@tanstack/react-query";
import { Link, useLocation } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { Stat, Stats } from "../../ui/Stat";
import { Badge, Empty, Loaded, Notice } from "../../ui/States";
import { Table } from "../../ui/Table";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { PageHead, Part } from "../Headings";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";

export function PayPage() {
  const t = useMessages();
  const { number } = useFormats();
  const { campaign, key, money } = useCampaign();
  const query = useQuery({
    queryKey: key("periods"),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/periods/", { params: { path: { campaign } } })),
  });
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
                value={money(items.reduce((sum, period) => sum + period.unpaid_minor, 0))}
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
  const { campaign, money, to } = useCampaign();
  const [, navigate] = useLocation();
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
      <Action
        variant="primary"
        label={t.close}
        title={t.closeTitle}
        run={() => call(api.POST("/api/campaigns/{campaign}/periods/", { params }))}
        onDone={({ items: [first] }) => first && navigate(to(`/pay/${first.period}`))}
      >
        <p>{t.closeWarning(money(periods.unsettled_minor))}</p>
        {periods.open_lots > 0 && <Notice tone="warn">{t.lotsStillOpen(periods.open_lots)}</Notice>}
      </Action>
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
