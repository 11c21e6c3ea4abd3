import type { ComponentProps } from "react";

/** A part of a task's screen that scrolls by itself. */
export function Pane({ label, className, ...rest }: { label: string } & ComponentProps<"section">) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className={`pane ${className ?? ""}`} aria-label={label} tabIndex={0} {...rest} />
  );
}
