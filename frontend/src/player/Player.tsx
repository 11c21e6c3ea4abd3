import "./player.css";
import type { Section, SongRef } from "../api/shapes";
import { clock } from "../i18n/formats";
import { sectionSpans } from "../lyrics/timing";
import { Button } from "../ui/Button";
import { Notice } from "../ui/States";
import { useMessages } from "./messages";
import { type Playback, SPEEDS, useHeard, usePlayback } from "./playback";
import { Waveform } from "./Waveform";

interface Props {
  song: SongRef;
  /** Drawn as coloured regions. */
  sections?: Section[];
}

/** A player that stands alone. */
export function Player(props: Props) {
  return <OwnPlayer key={props.song.number} {...props} />;
}

function OwnPlayer({ song, sections }: Props) {
  return <PlayerBar playback={usePlayback(song)} sections={sections} />;
}

interface BarProps {
  playback: Playback;
  sections?: Section[];
  /** Follows a click on the waveform. */
  onSeek?: () => void;
  /** The key to show on the vocals switch. */
  vocalsKey?: string;
}

/** The controls of a playback that the rest of the page also drives. */
export function PlayerBar({ playback, sections = [], onSeek, vocalsKey }: BarProps) {
  const t = useMessages();
  const { song } = playback;
  const playing = useHeard(playback, (p) => p.playing);
  const speed = useHeard(playback, (p) => p.audio.playbackRate);
  const locked = useHeard(playback, (p) => p.locked);
  const failed = useHeard(playback, (p) => p.failed);
  if (!song.audio_url) return <Notice tone="neutral">{t.noAudio}</Notice>;
  return (
    <section className="player" aria-label={t.player}>
      <Button
        variant="primary"
        className="play"
        aria-label={playing ? t.pause : t.play}
        onClick={() => playback.toggle()}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d={playing ? "M3 2h4v12H3zM9 2h4v12H9z" : "M4 1.5 14.500 8 4 14.500z"} />
        </svg>
      </Button>
      <Waveform
        playback={playback}
        regions={sectionSpans(sections, song.duration_ms)}
        onSeek={onSeek}
      />
      <div className="player-side figure">
        <Elapsed playback={playback} />
        <select
          aria-label={t.speed}
          value={speed}
          disabled={locked}
          onChange={(event) => playback.setSpeed(Number(event.target.value))}
        >
          {SPEEDS.map((choice) => (
            <option key={choice} value={choice}>
              {choice}×
            </option>
          ))}
        </select>
        <VocalsSwitch playback={playback} keys={vocalsKey} />
      </div>
      {failed && (
        <Notice tone="bad">
          {t.failed}
          <Button small onClick={() => playback.reload()}>
            {t.retry}
          </Button>
        </Notice>
      )}
    </section>
  );
}

function VocalsSwitch({ playback, keys }: { playback: Playback; keys?: string }) {
  const t = useMessages();
  const separated = useHeard(playback, (p) => !!p.aids?.vocals_url);
  const on = useHeard(playback, (p) => p.vocalsOnly);
  const locked = useHeard(playback, (p) => p.locked);
  if (!separated) return null;
  return (
    <Button
      small
      keys={keys}
      title={locked ? t.mixFirst : t.separated}
      aria-pressed={on}
      disabled={locked}
      onClick={() => playback.toggleVocals()}
    >
      {t.vocals}
    </Button>
  );
}

function Elapsed({ playback }: { playback: Playback }) {
  return (
    <span>
      {useHeard(playback, (p) => clock(p.time))}
      <span className="muted"> / {clock(playback.song.duration_ms)}</span>
    </span>
  );
}
