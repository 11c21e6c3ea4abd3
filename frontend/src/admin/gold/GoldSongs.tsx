import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { PagedList } from "../../ui/PagedList";
import { Table } from "../../ui/Table";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { FilterSearch, FilterSelect, useChosen, useFilter } from "../filters";
import { SongLink, songName } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { useResultColumns } from "./results";

export function GoldSongs() {
  const t = useMessages();
  const words = useAdminWords();
  const { campaign, key } = useCampaign();
  const query = { state: useChosen("state", t.states), q: useFilter("q")[0] };
  const results = useResultColumns<Shapes["GoldSong"]>(({ song }) => ({ song: `${song.number}` }));
  const options = Object.entries(t.states);
  return (
    <>
      <div className="row">
        <FilterSelect name="state" label={t.state} all={t.serving} options={options} />
        <FilterSearch label={words.searchSongs} />
      </div>
      <PagedList
        queryKey={key("gold", "songs", query)}
        load={(before) =>
          call(
            api.GET("/api/campaigns/{campaign}/gold/songs/", {
              params: { path: { campaign }, query: { ...query, before } },
            }),
          )
        }
        empty={words.noMatch}
      >
        {(songs) => (
          <Table
            label={t.songs}
            rows={songs}
            rowKey={({ song }) => song.number}
            columns={[
              { header: words.song, cell: ({ song }) => <SongLink song={song} /> },
              ...results,
              {
                header: words.actions,
                cell: ({ song }) => (
                  <Choose
                    song={song}
                    gold={query.state === "other" || query.state === "withdrawn"}
                  />
                ),
              },
            ]}
          />
        )}
      </PagedList>
    </>
  );
}

function Choose({ song, gold }: { song: Shapes["SongRef"]; gold: boolean }) {
  const t = useMessages();
  const path = { campaign: useCampaign().campaign, number: song.number };
  const words = gold ? t.add : t.withdraw;
  return (
    <Action
      small
      variant="quiet"
      label={words.label}
      title={words.title(songName(song))}
      run={() =>
        call(
          api.PUT("/api/campaigns/{campaign}/gold/songs/{number}/", {
            params: { path },
            body: { gold },
          }),
        )
      }
    >
      <p>{words.means}</p>
    </Action>
  );
}
