import { useEffect, useState, useSyncExternalStore } from "react";
import { api, call } from "../api/client";
import type { Shapes, SongRef } from "../api/shapes";
import { fetchBars } from "./peaks";

export interface Passage {
  from: number;
  to: number;
  loop?: boolean;
}

export const SPEEDS = [0.5, 0.75, 1, 1.25, 1.5, 2];
const EVENTS = [
  "play",
  "pause",
  "seeking",
  "ratechange",
  "canplay",
  "seeked",
  "error",
  "timeupdate",
  "ended",
];
/** `timeupdate` comes four times a second, too seldom to stop at the end of a line. */
const TICK_MS = 30;
/** A drag along the waveform is one seek. */
const SEEK_GAP_MS = 250;

/** Someone who works at 1.5× wants the next song at 1.5× too. */
let chosenSpeed = 1;

/** One song's audio element, with passages and the totals that a task reports. Times are in ms. */
export class Playback {
  readonly audio = new Audio();
  bars: string | null = null;
  private peaksFailed = false;
  /** What models found in the song. It comes after the song can be played, or never. */
  aids: Shapes["Aids"] | null = null;
  private aidsAsked = false;
  vocalsOnly = false;
  passage: Passage | null = null;
  /** No seeking, change of speed or vocals alone: a description's first listen. */
  locked = false;
  playedMs = 0;
  seeks = 0;
  private listeners = new Set<() => void>();
  private timer: number | undefined;
  private countedTo = 0;
  private soughtAt = Number.NEGATIVE_INFINITY;

  constructor(readonly song: SongRef) {
    this.audio.preload = "auto";
    if (song.audio_url) this.audio.src = song.audio_url;
    for (const name of EVENTS) this.audio.addEventListener(name, this.tick);
    void this.loadPeaks();
  }

  get failed() {
    return this.peaksFailed || !!this.audio.error;
  }

  get time() {
    return Math.round(this.audio.currentTime * 1000);
  }

  get playing() {
    return !this.audio.paused;
  }

  get playable() {
    return this.audio.readyState >= this.audio.HAVE_FUTURE_DATA;
  }

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  play() {
    // A refusal leaves the element paused, or with an error, and the player shows either.
    this.audio.play().catch(() => {});
  }

  toggle() {
    if (this.playing) this.audio.pause();
    else this.play();
  }

  seek(ms: number) {
    if (this.locked) return;
    const now = performance.now();
    if (now - this.soughtAt > SEEK_GAP_MS) this.seeks += 1;
    this.soughtAt = now;
    this.passage = null;
    this.moveTo(ms);
  }

  /** Moves without counting a seek, even while locked. */
  moveTo(ms: number) {
    this.countedTo = Math.min(Math.max(0, ms), this.song.duration_ms);
    this.audio.currentTime = this.countedTo / 1000;
    this.tick();
  }

  playPassage(passage: Passage) {
    if (this.locked) return;
    this.seek(passage.from);
    this.passage = passage;
    this.play();
  }

  endPassage() {
    this.passage = null;
    this.tick();
  }

  setLocked(locked: boolean) {
    this.locked = locked;
    if (locked) this.audio.playbackRate = 1;
    this.tick();
  }

  setSpeed(speed: number) {
    if (this.locked) return;
    chosenSpeed = speed;
    this.audio.playbackRate = speed;
  }

  stepSpeed(by: 1 | -1) {
    const speed = SPEEDS[SPEEDS.indexOf(this.audio.playbackRate) + by];
    if (speed) this.setSpeed(speed);
  }

  /** Between the whole mix and the vocals alone, which share a clock. */
  toggleVocals() {
    const url = this.vocalsOnly ? this.song.audio_url : this.aids?.vocals_url;
    if (this.locked || !url) return;
    this.vocalsOnly = !this.vocalsOnly;
    this.load(url);
  }

  /** After a broken connection. */
  reload() {
    this.load(this.audio.src);
    if (!this.bars) void this.loadPeaks();
  }

  /** Frees the decoder and its buffers now, not whenever the element is collected. */
  close() {
    for (const name of EVENTS) this.audio.removeEventListener(name, this.tick);
    clearTimeout(this.timer);
    this.audio.pause();
    this.audio.removeAttribute("src");
    this.audio.load();
  }

  /** Loading resets the element's place, speed and playing, so they are put back. */
  private load(url: string) {
    const { audio, time, playing } = this;
    audio.defaultPlaybackRate = audio.playbackRate;
    audio.src = url;
    if (playing) this.play();
    this.moveTo(time);
  }

  private async loadAids() {
    this.aidsAsked = true;
    const params = { path: { number: this.song.number } };
    this.aids = await call(api.GET("/api/songs/{number}/aids/", { params })).catch(() => null);
    this.tick();
  }

  private async loadPeaks() {
    if (!this.song.peaks_url) return;
    this.bars = await fetchBars(this.song.peaks_url).catch(() => null);
    this.peaksFailed = !this.bars;
    this.tick();
  }

  private tick = () => {
    const { time, passage } = this;
    if (this.playing) this.playedMs += Math.max(0, time - this.countedTo);
    this.countedTo = time;
    if (passage && (time >= passage.to || this.audio.ended)) {
      this.passage = passage.loop ? passage : null;
      if (passage.loop) {
        this.countedTo = passage.from;
        this.audio.currentTime = passage.from / 1000;
        this.play();
      } else this.audio.pause();
    }
    if (!this.aidsAsked && this.bars && this.playable) void this.loadAids();
    clearTimeout(this.timer);
    if (this.playing) this.timer = window.setTimeout(this.tick, TICK_MS);
    for (const listener of this.listeners) listener();
  };
}

let ahead: Playback | null = null;

/** Starts loading the song that will be shown next; null drops it. */
export function loadAhead(song: SongRef | null) {
  ahead?.close();
  ahead = song && new Playback(song);
}

/** A playback that lasts as long as the component, which is to be keyed by its song. */
export function usePlayback(song: SongRef): Playback {
  const [playback] = useState(() =>
    ahead?.song.number === song.number ? ahead : new Playback(song),
  );
  useEffect(() => {
    if (ahead === playback) ahead = null;
    playback.setSpeed(chosenSpeed);
    return () => playback.close();
  }, [playback]);
  return playback;
}

/** Renders again only when what `read` returns has changed. */
export function useHeard<T>(playback: Playback, read: (playback: Playback) => T): T {
  return useSyncExternalStore(playback.subscribe, () => read(playback));
}
