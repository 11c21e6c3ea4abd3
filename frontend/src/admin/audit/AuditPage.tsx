import "./audit.css";
import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import { useFormats } from "../../i18n/formats";
import { wordFor } from "../../i18n/words";
import { PagedList } from "../../ui/PagedList";
import { Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { FilterSearch, FilterSelect, useFilter } from "../filters";
import { PageHead } from "../Headings";
import { PersonLink, personName, SongLink } from "../links";
import { useMembers } from "../people/members";
import { useAdminWords } from "../words";
import { useActionWords } from "./actions";
import { Detail } from "./Detail";
import { useMessages } from "./messages";
import { type Option, SongFilter, Suggestions } from "./narrowing";

export function AuditPage() {
  const t = useMessages();
  const words = useAdminWords();
  const actionWords = useActionWords();
  const { campaign, key } = useCampaign();
  const used = useQuery({
    queryKey: key("audit-actions"),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/audit/actions/", { params: { path: { campaign } } })),
  });
  const actions = (used.data?.items ?? []).map((a): Option => [a, wordFor(actionWords, a)]);
  const members = useMembers().data?.items ?? [];
  const people = members.map(({ person }): Option => [`${person.id}`, personName(person)]);
  return (
    <>
      <PageHead title={words.pages.audit} />
      <div className="row audit-filters">
        <FilterSearch label={t.search} />
        <FilterSelect name="person" label={words.person} all={t.everyone} options={people} />
        <FilterSelect name="action" label={t.action} all={t.allActions} options={actions} />
        <DayFilter name="since" label={t.since} />
        <DayFilter name="until" label={t.until} />
        <SongFilter />
      </div>
      <Suggestions people={people} actions={actions} />
      <Entries />
    </>
  );
}

function DayFilter({ name, label }: { name: string; label: string }) {
  const [day, set] = useFilter(name);
  return (
    <label className="choice">
      {label}
      <input type="date" max="2999-12-31" value={day} onChange={(e) => set(e.target.value)} />
    </label>
  );
}

/** A year passes through 0002 and 0020 while it is typed. */
const wholeDay = (day: string) => (day >= "1970" ? day : undefined);

function Entries() {
  const t = useMessages();
  const words = useAdminWords();
  const actionWords = useActionWords();
  const { dateTime } = useFormats();
  const { campaign, key } = useCampaign();
  const filters = {
    q: useFilter("q")[0],
    action: useFilter("action")[0],
    person: Number(useFilter("person")[0]) || undefined,
    song: Number(useFilter("song")[0]) || undefined,
    since: wholeDay(useFilter("since")[0]),
    until: wholeDay(useFilter("until")[0]),
  };
  return (
    <PagedList
      queryKey={key("audit", filters)}
      load={(before) =>
        call(
          api.GET("/api/campaigns/{campaign}/audit/", {
            params: { path: { campaign }, query: { ...filters, before } },
          }),
        )
      }
      empty={filters.q ? t.noText : words.noMatch}
    >
      {(entries) => (
        <Table
          label={words.pages.audit}
          rows={entries}
          rowKey={(row) => row.id}
          columns={[
            {
              header: t.time,
              cell: (row) => <span className="audit-time muted">{dateTime(row.created_at)}</span>,
            },
            {
              header: t.actor,
              cell: ({ actor }) =>
                actor ? <PersonLink person={actor} /> : <span className="muted">{t.system}</span>,
            },
            { header: t.action, cell: (row) => wordFor(actionWords, row.action) },
            {
              header: t.about,
              cell: ({ subject, song }) => (
                <>
                  <p>{subject && <PersonLink person={subject} />}</p>
                  <p>{song && <SongLink song={song} />}</p>
                </>
              ),
            },
            { header: t.detail, cell: (row) => <Detail entry={row} /> },
          ]}
        />
      )}
    </PagedList>
  );
}
