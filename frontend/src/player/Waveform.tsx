import { useLayoutEffect, useRef, useState } from "react";
import WaveSurfer from "wavesurfer.js";
import type { Label } from "../api/shapes";
import { clock } from "../i18n/formats";
import { useWords } from "../i18n/words";
import { useMessages } from "./messages";
import { type Passage, type Playback, useHeard } from "./playback";

export interface Region extends Passage {
  label: Label;
}

interface Props {
  playback: Playback;
  onSeek?: () => void;
}

export function Waveform({ playback, regions, onSeek }: Props & { regions: Region[] }) {
  const { labels } = useWords();
  const { song, audio } = playback;
  const peaks = useHeard(playback, (p) => p.peaks);
  const passage = useHeard(playback, (p) => p.passage);
  const playable = useHeard(playback, (p) => p.playable);
  const [drawn, setDrawn] = useState(false);
  const container = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!peaks || !container.current) return;
    const surfer = WaveSurfer.create({
      container: container.current,
      media: audio,
      peaks: [peaks],
      duration: song.duration_ms / 1000,
      height: "auto",
      normalize: true,
      interact: false,
      barWidth: 2,
      barGap: 1,
      // A canvas cannot follow the theme; these greys suit both.
      waveColor: "#8a91a080",
      progressColor: "#778094",
      cursorColor: "var(--text)",
      cursorWidth: 2,
    });
    surfer.once("ready", () => setDrawn(true));
    return () => surfer.destroy();
  }, [peaks, audio, song.duration_ms]);

  const span = ({ from, to }: Passage) => ({
    left: `${(100 * from) / song.duration_ms}%`,
    width: `${(100 * (to - from)) / song.duration_ms}%`,
  });
  return (
    <div className="waveform" data-ready={drawn && playable}>
      {regions.map((region) => (
        <div key={region.from} className="region" data-label={region.label} style={span(region)}>
          {labels[region.label]}
        </div>
      ))}
      {passage && <div className="passage" style={span(passage)} />}
      <div className="wave" ref={container} />
      <Position playback={playback} onSeek={onSeek} />
    </div>
  );
}

/** An invisible slider over the waveform, so that mouse, touch and screen readers all seek. */
function Position({ playback, onSeek }: Props) {
  const time = useHeard(playback, (p) => Math.floor(p.time / 100) * 100);
  return (
    <input
      type="range"
      aria-label={useMessages().position}
      aria-valuetext={clock(time)}
      max={playback.song.duration_ms}
      step={100}
      value={time}
      disabled={useHeard(playback, (p) => p.locked)}
      onChange={(event) => {
        playback.seek(event.target.valueAsNumber);
        onSeek?.();
      }}
    />
  );
}
