import { api, call } from "../../api/client";
import { type Statement, useStatementColumns } from "../../earnings/statements";
import { useFormats } from "../../i18n/formats";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { Stat, Stats } from "../../ui/Stat";
import { Loaded } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { PageHead } from "../Headings";
import { PersonLink, personName } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { payroll, saveCsv } from "./payroll";
import { isDue, payoutOf, useStatements } from "./periods";

export function PeriodPage({ id }: { id: number }) {
  return (
    <Loaded query={useStatements(id)}>
      {({ items }) => <Period period={id} statements={items} />}
    </Loaded>
  );
}

function Period({ period, statements }: { period: number; statements: Statement[] }) {
  const t = useMessages();
  const words = useAdminWords();
  const { number } = useFormats();
  const { campaign, currency, money, to } = useCampaign();
  const due = statements.filter(isDue);
  const download = () => saveCsv(`${campaign}-period-${period}.csv`, payroll(statements, currency));
  const columns: Column<Statement>[] = [
    { header: words.person, cell: (row) => <PersonLink person={row.person} /> },
    ...useStatementColumns(currency),
    {
      header: words.actions,
      numeric: true,
      cell: (row) => isDue(row) && <MarkPaid period={period} due={[row]} of={row} />,
    },
  ];
  return (
    <>
      <PageHead title={t.periodName(period)} parent={{ title: words.pages.pay, href: to("/pay") }}>
        <Button onClick={download}>{t.download}</Button>
        {due.length > 0 && <MarkPaid period={period} due={due} />}
      </PageHead>
      <Stats>
        <Stat label={t.statements} value={number(statements.length)} />
        <Stat label={t.payout} value={money(payoutOf(statements))} />
        <Stat label={t.unpaid} value={money(payoutOf(due))} />
      </Stats>
      <Table label={t.statements} columns={columns} rows={statements} rowKey={(row) => row.id} />
    </>
  );
}

/** Names the statements even for "all", so that it marks no other sum than the one it showed. */
function MarkPaid({ period, due, of }: { period: number; due: Statement[]; of?: Statement }) {
  const t = useMessages();
  const { campaign, money } = useCampaign();
  const sum = money(payoutOf(due));
  const mark = (form: FormData) =>
    call(
      api.POST("/api/campaigns/{campaign}/periods/{number}/paid/", {
        params: { path: { campaign, number: period } },
        body: { reference: `${form.get("reference")}`, statements: due.map(({ id }) => id) },
      }),
    );
  return (
    <Action
      small={!!of}
      variant={of ? undefined : "primary"}
      label={of ? t.markPaid : t.markAllPaid}
      title={of ? t.markOneTitle(sum, personName(of.person)) : t.markAllTitle(sum, due.length)}
      run={mark}
    >
      {(fault) => (
        <>
          <p>{t.markWarning}</p>
          <TextField
            required
            label={t.reference}
            hint={t.referenceHint}
            name="reference"
            error={fault("reference")}
          />
        </>
      )}
    </Action>
  );
}
