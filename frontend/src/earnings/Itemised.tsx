import "./earnings.css";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "../api/client";
import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { useWords, wordFor } from "../i18n/words";
import { PagedList } from "../ui/PagedList";
import { Badge, Loaded, Notice } from "../ui/States";
import { type Column, Table } from "../ui/Table";
import { Downloads } from "./Downloads";
import { useMessages } from "./messages";
import { Payment, Signed, useFigureColumns } from "./statements";

export type Line = Shapes["PayLine"];

/** Whose statement, and of which period. */
export interface StatementPath {
  campaign: string;
  number: number;
  payee: number;
}

interface Props {
  path: StatementPath;
  currency: string;
  /** The way from a line to its submission. */
  open: (line: Line) => ReactNode;
}

const STATEMENT = "/api/campaigns/{campaign}/periods/{number}/people/{payee}/";
const keyOf = (path: StatementPath) => ["campaign", path.campaign, "statement", path];

export const useItemised = (path: StatementPath) =>
  useQuery({
    queryKey: keyOf(path),
    queryFn: () => call(api.GET(STATEMENT, { params: { path } })),
  });

export function StatementDownloads({ path }: { path: StatementPath }) {
  return (
    <Downloads
      label={useMessages().download}
      load={(format) =>
        api.GET(`${STATEMENT}file/`, { params: { path, query: { format } }, parseAs: "blob" })
      }
    />
  );
}

/** A statement with all that lies behind it. */
export function Itemised({ path, currency, open }: Props) {
  const t = useMessages();
  const { kinds, outcomes } = useWords();
  const { dateTime, money, number } = useFormats();
  const figureColumns = useFigureColumns(currency);
  const when = (iso: string) => <span className="submitted-at">{dateTime(iso)}</span>;
  const work: Column<Line | Shapes["WorkTotal"]>[] = [
    { header: t.work, cell: (row) => wordFor(kinds, row.kind) },
    {
      header: t.outcome,
      cell: (row) => (
        <>
          {outcomes[row.outcome]} {row.correction && <Badge tone="warn">{t.correction}</Badge>}
        </>
      ),
    },
  ];
  const amount: Column<{ amount_minor: number }> = {
    header: t.amount,
    numeric: true,
    cell: (row) => money(row.amount_minor, currency),
  };
  return (
    <Loaded query={useItemised(path)}>
      {({ figures, closed, totals, adjustments }) => (
        <>
          {!closed && <Notice>{t.stillOpen}</Notice>}
          <Table
            label={t.sum}
            rows={[figures]}
            rowKey={(row) => row.period}
            columns={[
              ...figureColumns,
              ...(closed
                ? [{ header: t.payment, cell: () => <Payment statement={closed} /> }]
                : []),
            ]}
          />
          {adjustments.length > 0 && (
            <>
              <h2>{t.manual}</h2>
              <Table
                label={t.manual}
                rows={adjustments}
                rowKey={(row) => row.id}
                columns={[
                  { header: t.time, cell: (row) => when(row.created_at) },
                  { header: t.why, cell: (row) => <p className="written">{row.reason}</p> },
                  {
                    ...amount,
                    cell: (row) => <Signed minor={row.amount_minor} currency={currency} />,
                  },
                ]}
              />
            </>
          )}
          {totals.length > 0 && (
            <>
              <h2>{t.byWork}</h2>
              <Table
                label={t.byWork}
                rows={totals}
                rowKey={(row) => `${row.kind} ${row.outcome} ${row.correction}`}
                columns={[
                  ...work,
                  { header: t.count, numeric: true, cell: (row) => number(row.count) },
                  amount,
                ]}
              />
            </>
          )}
          <h2>{t.lines}</h2>
          <PagedList
            queryKey={[...keyOf(path), "lines"]}
            load={(before) =>
              call(api.GET(`${STATEMENT}lines/`, { params: { path, query: { before } } }))
            }
            empty={t.noLines}
          >
            {(lines) => (
              <Table
                label={t.lines}
                rows={lines}
                rowKey={(row) => row.id}
                columns={[
                  { header: t.judgedAt, cell: (row) => when(row.judged_at) },
                  {
                    header: t.song,
                    cell: (row) => <span className="written">{row.song_title || row.song_id}</span>,
                  },
                  ...work,
                  amount,
                  { header: t.answer, numeric: true, cell: open },
                ]}
              />
            )}
          </PagedList>
        </>
      )}
    </Loaded>
  );
}
