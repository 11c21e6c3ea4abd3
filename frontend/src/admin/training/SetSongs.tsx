import { useState } from "react";
import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { PagedList } from "../../ui/PagedList";
import { Badge, ErrorNotice, Notice } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { Action } from "../Action";
import { useAction, useCampaign } from "../campaign";
import { FilterSearch, useFilter } from "../filters";
import { SongLink, songName } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";

type Reference = Shapes["ReferenceSong"];

export function SetSongs({ set }: { set: Shapes["PracticeSet"] }) {
  const t = useMessages();
  const words = useAdminWords();
  const { role, songs, wanted } = set;
  const path = { campaign: useCampaign().campaign, role };
  const [picking, setPicking] = useState(false);
  const [shown, show] = useState(!set.started);
  const [, search] = useFilter("q");
  const fill = useAction(() =>
    call(api.POST("/api/campaigns/{campaign}/training/{role}/fill/", { params: { path } })),
  );
  const remove = (number: number) =>
    call(
      api.DELETE("/api/campaigns/{campaign}/training/{role}/songs/{number}/", {
        params: { path: { ...path, number } },
      }),
    );
  const suggestion: Column<Shapes["SetSong"]> = {
    header: t.suggestion,
    cell: ({ easy }) => (easy ? <Badge tone="warn">{t.easy}</Badge> : t.hard),
  };
  const columns: Column<Shapes["SetSong"]>[] = [
    ...useReferenceColumns(),
    ...(role === "professional" ? [suggestion] : []),
    {
      header: words.actions,
      numeric: true,
      cell: ({ song }) => (
        <Action
          small
          variant="quiet"
          label={t.remove}
          title={t.removeTitle(songName(song))}
          run={() => remove(song.number)}
        >
          <p>{t.removeMeans}</p>
        </Action>
      ),
    },
  ];
  return (
    <section className="stack">
      <div className="row">
        <h2>{t.set}</h2>
        <span className="muted">{words.songCount(songs.length)}</span>
        {songs.length > 0 && (
          <Button small variant="quiet" aria-expanded={shown} onClick={() => show(!shown)}>
            {shown ? t.hideSongs : t.showSongs}
          </Button>
        )}
        <Button className="push" onClick={() => setPicking(true)}>
          {t.pick}
        </Button>
        {songs.length < wanted && (
          <Button busy={fill.isPending} onClick={() => fill.mutate()}>
            {t.fill(wanted)}
          </Button>
        )}
      </div>
      <ErrorNotice error={fill.error} />
      {fill.data && songs.length < wanted && (
        <Notice tone="warn">{t.ranOut(fill.data.added)}</Notice>
      )}
      {!songs.length && <p className="muted">{t.suitable[role]}</p>}
      {shown && songs.length > 0 && (
        <Table label={t.set} columns={columns} rows={songs} rowKey={({ song }) => song.number} />
      )}
      {picking && (
        <Picker
          role={role}
          onClose={() => {
            setPicking(false);
            search("");
          }}
        />
      )}
    </section>
  );
}

function useReferenceColumns(): Column<Reference>[] {
  const t = useMessages();
  const { to } = useCampaign();
  return [
    { header: useAdminWords().song, cell: ({ song }) => <SongLink song={song} /> },
    { header: t.artist, cell: ({ song }) => song.artist },
    {
      header: t.reference,
      cell: ({ reference_id }) => <Link href={to(`/submissions/${reference_id}`)}>{t.read}</Link>,
    },
  ];
}

function Picker({ role, onClose }: { role: Shapes["PracticeSet"]["role"]; onClose: () => void }) {
  const t = useMessages();
  const words = useAdminWords();
  const { campaign, key } = useCampaign();
  const [q] = useFilter("q");
  const path = { campaign, role };
  const add = useAction((song: number) =>
    call(
      api.POST("/api/campaigns/{campaign}/training/{role}/songs/", {
        params: { path },
        body: { song },
      }),
    ),
  );
  const columns: Column<Reference>[] = [
    ...useReferenceColumns(),
    {
      header: words.actions,
      numeric: true,
      cell: ({ song }) => (
        <Button small busy={add.isPending} onClick={() => add.mutate(song.number)}>
          {t.add}
        </Button>
      ),
    },
  ];
  return (
    <Dialog wide title={t.pick} onClose={onClose}>
      <p className="muted">{t.suitable[role]}</p>
      <FilterSearch label={words.searchSongs} />
      <ErrorNotice error={add.error} />
      <PagedList
        queryKey={key("training", role, "candidates", q)}
        load={(before) =>
          call(
            api.GET("/api/campaigns/{campaign}/training/{role}/candidates/", {
              params: { path, query: { q, before, limit: 20 } },
            }),
          )
        }
        empty={q ? words.noMatch : t.noCandidates}
      >
        {(rows) => (
          <Table label={t.pick} columns={columns} rows={rows} rowKey={({ song }) => song.number} />
        )}
      </PagedList>
    </Dialog>
  );
}
