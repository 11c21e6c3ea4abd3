import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { PagedList } from "../../ui/PagedList";
import { Badge } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { Part } from "../Headings";
import { PersonLink, personName, SongLink } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { Share } from "./Share";
import { Suspension } from "./Suspension";

type Pair = Shapes["FlaggedPair"];

/** A cell with a line for each of the two. */
const each = (line: (one: Shapes["PairMember"]) => ReactNode) => (pair: Pair) =>
  pair.people.map((one) => (
    <div className="pair-line" key={one.person.id}>
      {line(one)}
    </div>
  ));

export function Pairs({ rows }: { rows: Pair[] }) {
  const t = useMessages();
  const { campaign, to } = useCampaign();
  const dismiss = (id: number) =>
    call(
      api.POST("/api/campaigns/{campaign}/signals/pairs/{id}/dismiss/", {
        params: { path: { campaign, id } },
      }),
    );
  const columns: Column<Pair>[] = [
    {
      header: t.pair,
      cell: each((one) => (
        <>
          <PersonLink person={one.person} /> <Suspension {...one} />
        </>
      )),
    },
    {
      header: t.together,
      numeric: true,
      cell: ({ id, agreed, songs }) => (
        <Share part={agreed} whole={songs} href={to("/flags", { pair: `${id}` })} />
      ),
    },
    {
      header: t.apart,
      numeric: true,
      cell: each(({ person, agreed, songs }) => (
        <Share
          part={agreed}
          whole={songs}
          href={to("/submissions", { person: `${person.id}`, kind: "structure" })}
        />
      )),
    },
    { header: t.chance, numeric: true, cell: ({ chance }) => chance.toExponential(1) },
    {
      header: useAdminWords().actions,
      numeric: true,
      cell: ({ id }) => (
        <Action small label={t.dismiss} title={t.dismissPairTitle} run={() => dismiss(id)}>
          <p>{t.dismissPairWarning}</p>
        </Action>
      ),
    },
  ];
  return <Table label={t.pairs} rows={rows} rowKey={(pair) => pair.id} columns={columns} />;
}

export function PairSongs({ pair: { id, people } }: { pair: Pair }) {
  const t = useMessages();
  const { dateTime } = useFormats();
  const { campaign, key, to } = useCampaign();
  const columns: Column<Shapes["MeetingRow"]>[] = [
    { header: useAdminWords().song, cell: (row) => <SongLink song={row.song} /> },
    {
      header: t.answers,
      cell: ({ agreed }) => (
        <Badge tone={agreed ? "warn" : "neutral"}>{agreed ? t.same : t.different}</Badge>
      ),
    },
    ...people.map(({ person }, n) => ({
      header: personName(person),
      cell: ({ answers, submitted }: Shapes["MeetingRow"]) => (
        <Link href={to(`/submissions/${answers[n]}`)}>{dateTime(submitted[n] ?? "")}</Link>
      ),
    })),
  ];
  return (
    <Part title={t.pairSongs}>
      <PagedList
        queryKey={key("pair-songs", id)}
        load={(before) =>
          call(
            api.GET("/api/campaigns/{campaign}/signals/pairs/{id}/", {
              params: { path: { campaign, id }, query: { before } },
            }),
          )
        }
        empty={t.pairGone}
      >
        {(rows) => <Table label={t.pairSongs} rows={rows} rowKey={(r) => r.id} columns={columns} />}
      </PagedList>
    </Part>
  );
}
