import { type ReactNode, useState } from "react";
import { useMe } from "../account/session";
import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { Button } from "../ui/Button";
import { Empty } from "../ui/States";
import { Table } from "../ui/Table";
import { Itemised, type Line, StatementDownloads, type StatementPath } from "./Itemised";
import { useMessages } from "./messages";
import { Reading } from "./Reading";
import { Payment, useFigureColumns } from "./statements";

interface Props {
  campaign: string;
  earnings: Shapes["Earnings"];
}

export function OwnStatements({ campaign, earnings }: Props) {
  const t = useMessages();
  const { date } = useFormats();
  const payee = useMe().id;
  const figures = useFigureColumns(earnings.currency);
  const [number, choose] = useState<number | null>(null);
  if (number) {
    return (
      <OwnStatement path={{ campaign, number, payee }} currency={earnings.currency}>
        <Button onClick={() => choose(null)}>{t.allStatements}</Button>
      </OwnStatement>
    );
  }
  if (!earnings.statements.length) return <Empty>{t.noStatements}</Empty>;
  return (
    <Table
      label={t.views.statements}
      rows={earnings.statements}
      rowKey={(row) => row.id}
      columns={[
        {
          header: t.period,
          cell: (row) => (
            <>
              {t.periodName(row.period)} <p className="muted small">{date(row.closed_at)}</p>
            </>
          ),
        },
        ...figures,
        { header: t.payment, cell: (row) => <Payment statement={row} /> },
        {
          header: t.lines,
          numeric: true,
          cell: (row) => (
            <Button small onClick={() => choose(row.period)}>
              {t.read}
            </Button>
          ),
        },
      ]}
    />
  );
}

export function OwnStatement(props: {
  path: StatementPath;
  currency: string;
  children?: ReactNode;
}) {
  const t = useMessages();
  const { path } = props;
  const [reading, read] = useState<Line | null>(null);
  return (
    <>
      <div className="row">
        <h2>{t.periodName(path.number)}</h2>
        <div className="row push">
          {props.children}
          <StatementDownloads path={path} />
        </div>
      </div>
      <Itemised
        path={path}
        currency={props.currency}
        open={(line) => (
          <Button small onClick={() => read(line)}>
            {t.read}
          </Button>
        )}
      />
      {reading && (
        <Reading
          campaign={path.campaign}
          id={reading.submission}
          title={reading.song_title || reading.song_id}
          onClose={() => read(null)}
        />
      )}
    </>
  );
}
