import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Outcome } from "../../api/shapes";
import { type Submission, useSubmissionColumns } from "../../earnings/submissions";
import { clock } from "../../i18n/formats";
import { useWords, wordFor } from "../../i18n/words";
import { PagedList } from "../../ui/PagedList";
import { type Column, Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { PersonLink, SongLink } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";

interface Filters {
  song?: number;
  person?: number;
  kind?: string;
  outcome?: Outcome;
  q?: string;
}

/** Narrow when it is the list of one song. */
export function SubmissionList({ filters }: { filters: Filters }) {
  const t = useMessages();
  const words = useAdminWords();
  const { kinds, roles } = useWords();
  const { campaign, currency, key, to } = useCampaign();
  const { when, outcome, amount } = useSubmissionColumns(currency);
  const identity: Column<Submission>[] = [
    {
      header: t.submission,
      cell: (row) => <Link href={to(`/submissions/${row.id}`)}>{wordFor(kinds, row.kind)}</Link>,
    },
    {
      header: words.person,
      cell: ({ person, role }) =>
        person ? <PersonLink person={person} /> : <span className="muted">{roles[role]}</span>,
    },
  ];
  const context: Column<Submission>[] = [
    { header: words.song, cell: (row) => <SongLink song={row.song} /> },
    when,
    {
      header: t.activeTime,
      numeric: true,
      cell: ({ signals }) => (signals.active_ms ? clock(signals.active_ms) : "–"),
    },
  ];
  const columns = [...identity, ...(filters.song ? [] : context), outcome, amount];
  return (
    <PagedList
      queryKey={key("submissions", filters)}
      load={(before) =>
        call(
          api.GET("/api/campaigns/{campaign}/submissions/", {
            params: { path: { campaign }, query: { before, ...filters } },
          }),
        )
      }
      empty={!filters.song && Object.values(filters).some(Boolean) ? words.noMatch : t.none}
    >
      {(rows) => (
        <Table label={words.pages.submissions} columns={columns} rows={rows} rowKey={(r) => r.id} />
      )}
    </PagedList>
  );
}
