import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { useWords } from "../../i18n/words";
import { PagedList } from "../../ui/PagedList";
import { type Column, Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { FilterSelect, useChosen } from "../filters";
import { PageHead } from "../Headings";
import { PersonLink } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";

export function LotList() {
  const t = useMessages();
  const words = useAdminWords();
  const { amateur, professional } = useWords().roles;
  const { dateTime } = useFormats();
  const { campaign, key, to } = useCampaign();
  const roles = { amateur, professional };
  const query = { role: useChosen("role", roles), holding: useChosen("holding", t.holding) };
  const columns: Column<Shapes["LotRow"]>[] = [
    { header: words.person, cell: ({ person }) => <PersonLink person={person} /> },
    { header: t.opened, cell: (lot) => dateTime(lot.opened_at) },
    {
      header: t.descriptions,
      cell: (lot) => (
        <div className="lot">
          {lot.descriptions.map((one) => (
            <Member key={one.submission} member={one} />
          ))}
        </div>
      ),
    },
    { header: t.adds, numeric: true, cell: ({ adds }) => adds.toFixed(1) },
  ];
  return (
    <>
      <PageHead title={t.lots} parent={{ title: words.pages.quality, href: to("/quality") }}>
        <FilterSelect
          name="role"
          label={words.role}
          all={t.bothRoles}
          options={Object.entries(roles)}
        />
        <FilterSelect
          name="holding"
          label={t.lots}
          all={t.allLots}
          options={Object.entries(t.holding)}
        />
      </PageHead>
      <p className="muted">{t.lotsNote}</p>
      <PagedList
        queryKey={key("quality-lots", query)}
        load={(before) =>
          call(
            api.GET("/api/campaigns/{campaign}/quality/lots/", {
              params: { path: { campaign }, query: { before, ...query } },
            }),
          )
        }
        empty={words.noMatch}
      >
        {(rows) => <Table label={t.lots} columns={columns} rows={rows} rowKey={({ id }) => id} />}
      </PagedList>
    </>
  );
}

function Member({ member }: { member: Shapes["LotMember"] }) {
  const t = useMessages();
  const { list } = useFormats();
  const { status, score, sampled, flagged } = member;
  const marks = [t.statuses[status], sampled && t.sampled, flagged && t.flagged];
  const name = list([`${score ?? t.noScore}`, ...marks.filter((mark) => mark !== false)]);
  const passed = status === "accepted" && score !== null;
  return (
    <Link
      className="badge figure"
      href={useCampaign().to(`/submissions/${member.submission}`)}
      data-tone={status === "rejected" ? "bad" : passed ? "good" : "neutral"}
      data-sampled={sampled || undefined}
      aria-label={name}
      title={name}
    >
      {flagged && "⚑"}
      {score ?? (status === "pending" ? "…" : "–")}
    </Link>
  );
}
