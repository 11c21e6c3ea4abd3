import type { ComponentProps, ReactNode } from "react";
import { useCommands } from "../keys/commands";
import { useMessages } from "./messages";
import { PlayerBar } from "./Player";

const STEP_MS = 3_000;

interface Props extends ComponentProps<typeof PlayerBar> {
  /** Replaces what the space bar does. */
  onToggle?: () => void;
  children?: ReactNode;
}

/** The player of a task, with its keys. */
export function TaskPlayer({ onToggle, children, ...bar }: Props) {
  const t = useMessages();
  const { playback, onSeek } = bar;
  const step = (by: number) => () => {
    playback.seek(playback.time + by);
    onSeek?.();
  };
  useCommands(t.player, {
    toggle: {
      label: t.toggle,
      keys: ["Space", "Alt+P"],
      whileTyping: true,
      run: onToggle ?? (() => playback.toggle()),
    },
    back: { label: t.back, keys: ["["], repeats: true, run: step(-STEP_MS) },
    forward: { label: t.forward, keys: ["]"], repeats: true, run: step(STEP_MS) },
    slower: { label: t.slower, keys: ["-"], run: () => playback.stepSpeed(-1) },
    faster: { label: t.faster, keys: ["="], run: () => playback.stepSpeed(1) },
  });
  return (
    <div className="task-player">
      <PlayerBar {...bar} />
      {children}
    </div>
  );
}
