import { type CSSProperties, useEffect, useMemo, useState } from "react";
import type { SongRef } from "../../api/shapes";
import { PlayerBar } from "../../player/Player";
import { usePlayback } from "../../player/playback";
import { Loaded } from "../../ui/States";

import { SongLink } from "../links";
import { useSong } from "../songs/song";
import { type Cluster, hueOf, type Spot, songAt } from "./atlas";
import { CorpusMap } from "./CorpusMap";
import { useMessages } from "./messages";

/** The map, the same clusters as a list, and the song that was picked in either. */
export function Explorer({ clusters }: { clusters: Cluster[] }) {
  const t = useMessages();
  const [number, choose] = useState(0);
  const [song, setSong] = useState(0);
  const chosen = clusters.find((cluster) => cluster.number === number);
  const playing = useMemo(() => {
    const cluster = clusters.find(({ songs }) => songs.includes(song));
    return cluster && { cluster, index: cluster.songs.indexOf(song) };
  }, [clusters, song]);
  const pick = (spot: Spot) => {
    choose(spot.cluster.number);
    setSong(songAt(spot));
  };
  return (
    <div className="explorer card">
      <CorpusMap clusters={clusters} chosen={chosen} playing={playing} onPick={pick} />
      <div className="cluster-list">
        <select
          aria-label={t.clusters}
          value={chosen?.number ?? ""}
          onChange={(event) => choose(Number(event.target.value))}
        >
          <option value="">{t.choose(clusters.length)}</option>
          {clusters.map(({ number, songs, titles }) => (
            <option key={number} value={number}>
              {t.entry(number, songs.length, titles[0] ?? "")}
            </option>
          ))}
        </select>
        {chosen ? (
          <Songs key={chosen.number} cluster={chosen} playing={song} onPick={setSong} />
        ) : (
          <p className="muted">{t.howToRead}</p>
        )}
      </div>
      <div className="listening-to">
        {song ? <Listening number={song} /> : <p className="muted">{t.clickToListen}</p>}
      </div>
    </div>
  );
}

function Songs(props: { cluster: Cluster; playing: number; onPick: (song: number) => void }) {
  const { cluster, playing, onPick } = props;
  return (
    <ol
      aria-label={useMessages().cluster(cluster.number)}
      style={{ "--hue": hueOf(cluster) } as CSSProperties}
    >
      {cluster.songs.map((song, index) => (
        <li key={song}>
          <button type="button" aria-current={song === playing} onClick={() => onPick(song)}>
            {cluster.titles[index]}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Listening({ number }: { number: number }) {
  const query = useSong(number);
  return <Loaded query={query}>{(song) => <Playing key={song.number} song={song} />}</Loaded>;
}

function Playing({ song }: { song: SongRef }) {
  const playback = usePlayback(song);
  useEffect(() => playback.play(), [playback]);
  return (
    <>
      <p>
        <SongLink song={song} />
        <span className="muted">{song.artist}</span>
      </p>
      <PlayerBar playback={playback} />
    </>
  );
}
