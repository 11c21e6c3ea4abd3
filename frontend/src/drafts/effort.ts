import type { Signals } from "../api/shapes";
import type { Playback } from "../player/playback";
import type { Shelf } from "./shelf";

/** A longer pause, with nothing playing, is not work. */
const IDLE_MS = 60_000;
const SHELVE_EVERY_MS = 5_000;

/** Calls `listener` whenever the person does something, or the song plays on. */
export function watchActivity(playback: Playback, listener: () => void, signal: AbortSignal) {
  for (const name of ["keydown", "pointerdown", "pointermove", "wheel", "input"]) {
    addEventListener(name, listener, { signal, capture: true, passive: true });
  }
  playback.audio.addEventListener("timeupdate", listener, { signal });
}

/** A task's signals, added to what earlier visits to it counted. */
export class Effort {
  private before: Signals;
  private activeMs = 0;
  /** Null while the tab is hidden. */
  private activeAt: number | null = performance.now();

  constructor(
    reported: Signals,
    private shelf: Shelf,
    private playback: Playback,
  ) {
    const kept = shelf.read<Signals>("signals");
    this.before = kept && kept.active_ms > reported.active_ms ? kept : reported;
  }

  totals = (): Signals => ({
    active_ms: this.before.active_ms + Math.round(this.activeMs + this.sinceActive()),
    played_ms: this.before.played_ms + Math.round(this.playback.playedMs),
    seeks: this.before.seeks + this.playback.seeks,
  });

  start(signal: AbortSignal) {
    const shelve = () => this.shelf.write("signals", this.totals());
    const count = () => {
      this.activeMs += this.sinceActive();
      this.activeAt = document.hidden ? null : performance.now();
    };
    watchActivity(this.playback, count, signal);
    document.addEventListener("visibilitychange", count, { signal });
    addEventListener("pagehide", shelve, { signal });
    const timer = setInterval(shelve, SHELVE_EVERY_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      shelve();
    });
    shelve();
  }

  private sinceActive() {
    return this.activeAt === null ? 0 : Math.min(performance.now() - this.activeAt, IDLE_MS);
  }
}
