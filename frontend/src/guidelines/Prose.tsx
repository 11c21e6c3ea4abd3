import "./guidelines.css";
import type { ComponentProps } from "react";

interface Props extends ComponentProps<"section"> {
  html: string;
  label: string;
}

/** Guidelines as the server rendered them, with all raw HTML escaped. */
export function Prose({ html, label, ...rest }: Props) {
  return (
    <section
      {...rest}
      className="prose"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
