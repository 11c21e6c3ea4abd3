import type { Label } from "../api/shapes";
import { clock } from "../i18n/formats";
import { useWords } from "../i18n/words";
import { useMessages } from "./messages";
import { BARS_BOX } from "./peaks";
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
  const { song } = playback;
  const bars = useHeard(playback, (p) => p.bars);
  const passage = useHeard(playback, (p) => p.passage);
  const playable = useHeard(playback, (p) => p.playable);

  const span = ({ from, to }: Passage) => ({
    left: `${(100 * from) / song.duration_ms}%`,
    width: `${(100 * (to - from)) / song.duration_ms}%`,
  });
  return (
    <div className="waveform" data-ready={!!bars && playable}>
      {regions.map((region) => (
        <div key={region.from} className="region" data-label={region.label} style={span(region)}>
          {labels[region.label]}
        </div>
      ))}
      {passage && <div className="passage" style={span(passage)} />}
      <svg className="wave" viewBox={BARS_BOX} preserveAspectRatio="none" aria-hidden>
        <path d={bars ?? undefined} />
      </svg>
      <Position playback={playback} onSeek={onSeek} />
    </div>
  );
}

/** The cursor, and an invisible slider over the waveform, so that mouse, touch and screen readers all seek. */
function Position({ playback, onSeek }: Props) {
  const time = useHeard(playback, (p) => Math.floor(p.time / 100) * 100);
  return (
    <>
      <div
        className="cursor"
        style={{ translate: `${(100 * time) / playback.song.duration_ms}%` }}
      />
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
    </>
  );
}
