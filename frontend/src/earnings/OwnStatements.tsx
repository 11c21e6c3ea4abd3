import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useMe } from "../account/session";
import { AnswerView } from "../answers/AnswerView";
import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Empty, Loaded } from "../ui/States";
import { Table } from "../ui/Table";
import { Itemised, type Line, StatementDownloads, type StatementPath } from "./Itemised";
import { useMessages } from "./messages";
import { Payment, useFigureColumns } from "./statements";
import { OutcomeBadge, submissionQuery, useWhy } from "./submissions";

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
      {reading && <LineWork campaign={path.campaign} line={reading} onClose={() => read(null)} />}
    </>
  );
}

function LineWork(props: { campaign: string; line: Line; onClose: () => void }) {
  const { line } = props;
  const why = useWhy();
  return (
    <Dialog wide title={line.song_title || line.song_id} onClose={props.onClose}>
      <Loaded query={useQuery(submissionQuery(props.campaign, line.submission))}>
        {(submission) => (
          <>
            <p>
              <OutcomeBadge submission={submission} />{" "}
              <span className="muted">{why(submission)}</span>
            </p>
            <AnswerView submission={submission} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
