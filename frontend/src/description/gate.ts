import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { api, call } from "../api/client";
import type { HeldTask, Shapes } from "../api/shapes";
import { forTask } from "../api/tasks";
import type { Shelf } from "../drafts/shelf";
import type { Playback } from "../player/playback";

const TICK_MS = 250;

export type Gate = ReturnType<typeof useGate>;

/**
 * The listening gate. The server's clock runs on through a pause, so the browser also counts how
 * far the song has really played, and a gate opens when both have passed it.
 */
export function useGate(task: HeldTask, playback: Playback, shelf: Shelf) {
  const listening = task.listening as Shapes["Listening"];
  const { duration_ms, audio_url } = task.song;
  const [state] = useState(() => {
    const { elapsed_ms } = listening;
    const heard = Math.min(shelf.read<number>("heard") ?? duration_ms, elapsed_ms ?? 0);
    return { startedAt: elapsed_ms === null ? null : performance.now() - elapsed_ms, heard };
  });

  const secondsTo = (gate: number) => {
    const elapsed = state.startedAt === null ? 0 : performance.now() - state.startedAt;
    const unheard = audio_url ? Math.min(gate, duration_ms) - state.heard : 0;
    return Math.ceil(Math.max(0, gate - elapsed, unheard) / 1000);
  };
  const read = () => ({
    started: state.startedAt !== null,
    toWrite: secondsTo(listening.write_after_ms),
    toSubmit: secondsTo(listening.submit_after_ms),
  });
  const [shown, show] = useState(read);

  const clock = useMutation({
    mutationFn: () => call(api.POST("/api/tasks/{id}/listen/", forTask(task.id))),
    onSuccess({ elapsed_ms }) {
      state.startedAt = performance.now() - (elapsed_ms ?? 0);
    },
    onError() {
      playback.audio.pause();
      playback.moveTo(0);
      state.heard = 0;
    },
  });
  const start = () => state.startedAt === null && !clock.isPending && clock.mutate();
  const onPlay = useEffectEvent(start);
  const tick = useEffectEvent(() => {
    if (playback.locked && state.startedAt !== null) {
      const heard = playback.audio.ended ? duration_ms : Math.max(state.heard, playback.time);
      if (heard !== state.heard) shelf.write("heard", heard);
      state.heard = heard;
      if (heard >= duration_ms) playback.setLocked(false);
    }
    const now = read();
    if (JSON.stringify(now) !== JSON.stringify(shown)) show(now);
  });
  useEffect(() => {
    const { audio } = playback;
    if (state.heard < duration_ms) {
      playback.setLocked(true);
      playback.moveTo(state.heard);
    }
    const watching = new AbortController();
    // Whatever plays the song, a key on a headset too, starts the clock.
    audio.addEventListener("play", () => onPlay(), watching);
    audio.addEventListener("ended", () => tick(), watching);
    const timer = setInterval(() => tick(), TICK_MS);
    return () => {
      watching.abort();
      clearInterval(timer);
    };
  }, [playback, state, duration_ms]);

  return {
    ...shown,
    writeAfter: Math.round(listening.write_after_ms / 1000),
    canWrite: shown.started && !shown.toWrite,
    canSubmit: shown.started && !shown.toSubmit,
    error: clock.error,
    begin() {
      if (audio_url) playback.play();
      else start();
    },
  };
}
