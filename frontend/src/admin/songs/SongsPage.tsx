import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { clock } from "../../i18n/formats";
import { PagedList } from "../../ui/PagedList";
import { type Column, Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { FilterSearch, FilterSelect, useChosen, useFilter } from "../filters";
import { PageHead } from "../Headings";
import { SongLink } from "../links";
import { useAdminWords } from "../words";
import { useMessages, useReachedWords } from "./messages";
import { SongPhase } from "./SongPhase";

export function SongsPage() {
  const t = useMessages();
  const words = useAdminWords();
  const { campaign, key, to } = useCampaign();
  const [q] = useFilter("q");
  const phase = useChosen("phase", words.phases);
  const steps = useReachedWords();
  const reached = useChosen("reached", steps);
  const columns: Column<Shapes["SongRow"]>[] = [
    { header: words.song, cell: (song) => <SongLink song={song} /> },
    { header: t.artist, cell: (song) => song.artist },
    { header: t.id, cell: (song) => <span className="muted written">{song.id}</span> },
    {
      header: t.length,
      numeric: true,
      cell: (song) => (song.audio_url ? clock(song.duration_ms) : t.noAudio),
    },
    { header: t.phase, cell: (song) => <SongPhase song={song} /> },
  ];
  return (
    <>
      <PageHead title={words.pages.songs}>
        <FilterSearch label={words.searchSongs} />
        <FilterSelect
          name="phase"
          label={t.phase}
          all={t.allPhases}
          options={Object.entries(words.phases)}
        />
        <FilterSelect
          name="reached"
          label={t.reached}
          all={t.anyProgress}
          options={Object.entries(steps)}
        />
      </PageHead>
      <PagedList
        queryKey={key("songs", q, phase, reached)}
        load={(before) =>
          call(
            api.GET("/api/campaigns/{campaign}/songs/", {
              params: { path: { campaign }, query: { before, q, phase, reached } },
            }),
          )
        }
        empty={
          q || phase || reached ? words.noMatch : <Link href={to("/import")}>{t.importFirst}</Link>
        }
      >
        {(songs) => (
          <Table
            label={words.pages.songs}
            columns={columns}
            rows={songs}
            rowKey={(s) => s.number}
          />
        )}
      </PagedList>
    </>
  );
}
