import type { ReactNode } from "react";

/** A row of headline figures. */
export function Stats({ children }: { children: ReactNode }) {
  return <dl className="stats">{children}</dl>;
}

export function Stat(props: { label: string; value: ReactNode; note?: ReactNode }) {
  return (
    <div className="card">
      <dt className="muted">{props.label}</dt>
      <dd className="stat-value figure">{props.value}</dd>
      {props.note && <dd className="muted small">{props.note}</dd>}
    </div>
  );
}
