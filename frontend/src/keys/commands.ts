import { useEffect, useLayoutEffect, useRef } from "react";
import { chordOf, composing } from "./chords";

/** One action, from which its shortcut, its button and its row of the sheet all come. */
export interface Command {
  label: string;
  keys: string[];
  run: (chord: string) => void;
  disabled?: boolean;
  /** Holding the key down repeats it. */
  repeats?: boolean;
  /** Its chords with Ctrl or Alt also work in a text field. */
  whileTyping?: boolean;
}

export interface CommandGroup {
  title: string;
  commands: Record<string, Command>;
}

const mounted = new Set<{ current: CommandGroup }>();

export const commandGroups = () => [...mounted].map(({ current }) => current);

/** Binds the commands' keys for as long as the component is shown, and returns them. */
export function useCommands<T extends Record<string, Command>>(title: string, commands: T): T {
  const group = useRef<CommandGroup>({ title, commands });
  useLayoutEffect(() => {
    group.current = { title, commands };
  });
  useEffect(() => {
    mounted.add(group);
    return () => void mounted.delete(group);
  }, []);
  return commands;
}

const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=range])";

/** A control reached by Tab keeps its own keys; one that was merely clicked does not. */
let tabbed = false;

function ownsKey(target: Element, chord: string): boolean {
  if (!tabbed) return false;
  if (target.matches("select, input")) return /^(Space|Enter|Arrow\w+|Home|End)$/.test(chord);
  return target.matches("button, a, summary") && /^(Space|Enter)$/.test(chord);
}

function dispatch(event: KeyboardEvent) {
  if (event.key === "Tab") tabbed = true;
  const target = event.target instanceof Element ? event.target : document.body;
  const typing = target.matches(TEXT_FIELD);
  if (event.defaultPrevented || event.isComposing || (typing && composing(event))) return;
  const chord = chordOf(event);
  if (document.querySelector("dialog[open]") || ownsKey(target, chord)) return;
  const command = commandGroups()
    .flatMap(({ commands }) => Object.values(commands))
    .find(({ keys }) => keys.includes(chord));
  if (!command || (typing && !(command.whileTyping && /^(Mod|Alt)\+/.test(chord)))) return;
  event.preventDefault();
  if (!command.disabled && (command.repeats || !event.repeat)) command.run(chord);
}

addEventListener("keydown", dispatch);
addEventListener("pointerdown", () => {
  tabbed = false;
});
