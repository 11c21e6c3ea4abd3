import type { ComponentProps } from "react";
import { Button } from "../ui/Button";
import { printed } from "./chords";
import type { Command } from "./commands";

export function CommandButton({
  command: { label, keys, run, disabled },
  children,
  ...rest
}: { command: Command } & ComponentProps<typeof Button>) {
  const [chord = ""] = keys;
  return (
    <Button keys={printed(chord)} busy={disabled} onClick={() => run(chord)} {...rest}>
      {children ?? label}
    </Button>
  );
}
