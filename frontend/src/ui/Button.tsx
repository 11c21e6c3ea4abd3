import type { ComponentProps } from "react";

interface Props extends ComponentProps<"button"> {
  variant?: "plain" | "primary" | "quiet" | "danger";
  small?: boolean;
  /** Ignores presses, but keeps the focus, which `disabled` would drop. */
  busy?: boolean;
  /** The shortcut to show. It is no part of the button's name. */
  keys?: string;
}

export function Button({ variant = "plain", small, busy, keys, children, ...rest }: Props) {
  return (
    <button
      type="button"
      {...rest}
      className={`button ${variant} ${small ? "compact" : ""} ${rest.className ?? ""}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : rest.onClick}
    >
      {children}
      {keys && <kbd aria-hidden>{keys}</kbd>}
    </button>
  );
}
