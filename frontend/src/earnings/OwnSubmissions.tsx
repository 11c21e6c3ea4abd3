import { useState } from "react";
import { api, call } from "../api/client";
import { CaseDialog } from "../appeals/CaseDialog";
import { useMessages as useAppealMessages } from "../appeals/messages";
import { Appealable, OwnAppeals } from "../appeals/OwnAppeals";
import { useWords, wordFor } from "../i18n/words";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Field";
import { PagedList } from "../ui/PagedList";
import { type Column, Table } from "../ui/Table";
import { useMessages } from "./messages";
import { Reading } from "./Reading";
import { isAgainst, type Submission, useSubmissionColumns, useWhy } from "./submissions";

const LISTS = { all: AllSubmissions, appealable: Appealable, appeals: OwnAppeals };

interface Props {
  campaign: string;
  currency: string;
}

export function OwnSubmissions(props: Props) {
  const t = useAppealMessages();
  const [shown, show] = useState<keyof typeof LISTS>("all");
  const [reviewing, review] = useState<number | null>(null);
  const List = LISTS[shown];
  return (
    <>
      <fieldset className="row submission-lists" aria-label={t.show}>
        {(Object.keys(LISTS) as (keyof typeof LISTS)[]).map((name) => (
          <Choice
            key={name}
            type="radio"
            name="submission-list"
            label={t.lists[name]}
            checked={name === shown}
            onChange={() => show(name)}
          />
        ))}
      </fieldset>
      <List {...props} onReview={review} />
      {reviewing && <CaseDialog {...props} id={reviewing} onClose={() => review(null)} />}
    </>
  );
}

function AllSubmissions({
  campaign,
  currency,
  onReview,
}: Props & { onReview: (id: number) => void }) {
  const t = useMessages();
  const appeals = useAppealMessages();
  const { kinds } = useWords();
  const why = useWhy();
  const { when, outcome, amount } = useSubmissionColumns(currency);
  const [reading, read] = useState<Submission | null>(null);
  const columns: Column<Submission>[] = [
    {
      header: t.work,
      cell: (row) => (
        <>
          <p className="written">{row.song.title || row.song.id}</p>
          <p className="muted small">{wordFor(kinds, row.kind)}</p>
        </>
      ),
    },
    when,
    outcome,
    {
      header: t.why,
      cell: (row) => (
        <>
          <p className="muted">{why(row)}</p>
          {row.score?.reason && <p className="written">{t.inspectorSays(row.score.reason)}</p>}
        </>
      ),
    },
    amount,
    {
      header: t.answer,
      cell: (row) => (
        <div className="submission-actions">
          <Button small onClick={() => read(row)}>
            {t.read}
          </Button>
          {isAgainst(row) && (
            <Button small onClick={() => onReview(row.id)}>
              {appeals.review}
            </Button>
          )}
        </div>
      ),
    },
  ];
  return (
    <>
      <PagedList
        queryKey={["own-submissions", campaign]}
        load={(before) =>
          call(
            api.GET("/api/campaigns/{campaign}/me/submissions/", {
              params: { path: { campaign }, query: { before } },
            }),
          )
        }
        empty={t.noSubmissions}
      >
        {(rows) => (
          <Table label={t.views.submissions} columns={columns} rows={rows} rowKey={(r) => r.id} />
        )}
      </PagedList>
      {reading && (
        <Reading
          campaign={campaign}
          id={reading.id}
          title={`${reading.song.title || reading.song.id} · ${wordFor(kinds, reading.kind)}`}
          onClose={() => read(null)}
        />
      )}
    </>
  );
}
