import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { paths } from "../../api/schema";
import type { Shapes } from "../../api/shapes";
import { useSubmissionColumns } from "../../earnings/submissions";
import { clock } from "../../i18n/formats";
import { useWords, wordFor } from "../../i18n/words";
import { PagedList } from "../../ui/PagedList";
import { Badge } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { PersonLink, SongLink } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";

type Submission = Shapes["ListedSubmission"];
export type Filters = NonNullable<
  paths["/api/campaigns/{campaign}/submissions/total/"]["get"]["parameters"]["query"]
>;

/** `narrow` leaves out the song and the times. */
export function SubmissionList({ filters, narrow }: { filters: Filters; narrow?: boolean }) {
  const t = useMessages();
  const words = useAdminWords();
  const { kinds, roles } = useWords();
  const { campaign, currency, key, to } = useCampaign();
  const { when, outcome, amount } = useSubmissionColumns(currency);
  const identity: Column<Submission>[] = [
    {
      header: t.submission,
      cell: (row) => (
        <>
          <Link href={to(`/submissions/${row.id}`)}>{wordFor(kinds, row.kind)}</Link>{" "}
          {row.gold && <Badge tone="warn">{t.gold}</Badge>}
          {row.points !== null && <span className="muted">{t.gave(row.points)}</span>}
        </>
      ),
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
  const columns = [...identity, ...(narrow ? [] : context), outcome, amount];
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
      empty={!narrow && Object.keys(filters).length ? words.noMatch : t.none}
    >
      {(rows) => (
        <Table label={words.pages.submissions} columns={columns} rows={rows} rowKey={(r) => r.id} />
      )}
    </PagedList>
  );
}
