import { useState } from "react";
import { useCommands } from "../keys/commands";
import { useMessages } from "./messages";

const MOST_STEPS = 500;

/** Wraps `change` so that each call is a step that can be undone. */
export function useUndo<A>(answer: A, change: (answer: A) => void) {
  const t = useMessages();
  const [{ past, future }, setSteps] = useState({ past: [] as A[], future: [] as A[] });
  const commands = useCommands(t.history, {
    undo: {
      label: t.undo,
      keys: ["Mod+Z"],
      repeats: true,
      disabled: !past.length,
      run() {
        setSteps({ past: past.slice(0, -1), future: [...future, answer] });
        change(past.at(-1) as A);
      },
    },
    redo: {
      label: t.redo,
      keys: ["Mod+Y", "Mod+Shift+Z"],
      repeats: true,
      disabled: !future.length,
      run() {
        setSteps({ past: [...past, answer], future: future.slice(0, -1) });
        change(future.at(-1) as A);
      },
    },
  });
  const step = (next: A) => {
    setSteps({ past: [...past.slice(-MOST_STEPS), answer], future: [] });
    change(next);
  };
  return { step, commands };
}
