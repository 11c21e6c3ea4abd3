import type { ComponentProps, ReactNode } from "react";
import { useCommands } from "../keys/commands";
import { useMessages } from "./messages";
import { PlayerBar } from "./Player";
import { useHeard } from "./playback";

const STEP_MS = 3_000;
/** For 清唱, singing with no accompaniment. */
const VOCALS_KEY = "Q";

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
  const separated = useHeard(playback, (p) => !!p.aids?.vocals_url);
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
    ...(separated && {
      vocals: {
        label: t.toggleVocals,
        keys: [VOCALS_KEY, `Alt+${VOCALS_KEY}`],
        whileTyping: true,
        run: () => playback.toggleVocals(),
      },
    }),
  });
  return (
    <div className="task-player">
      <PlayerBar {...bar} vocalsKey={VOCALS_KEY} />
      {children}
    </div>
  );
}
