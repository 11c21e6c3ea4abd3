import "./charts.css";
import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Ink } from "./Plot";

export interface Row {
  /** Unique in its chart. */
  name: string;
  value: number;
  /** The work behind the value. */
  href?: string;
  ink?: Ink;
  /** After the value, such as how many it rests on. */
  note?: string;
}

interface Props<T extends Row> {
  /** Names the chart for a screen reader. */
  label: string;
  rows: T[];
  format: (value: number) => string;
  /** The ends of the scale. By default it takes in zero and every value. */
  domain?: [number, number];
  /** Where a dashed line crosses every row. */
  reference?: number;
}

/** A horizontal bar from zero for each row. */
export function Bars(props: Props<Row>) {
  return (
    <Rows {...props} reach={({ value }) => [value]} figure={({ value }) => props.format(value)}>
      {({ value }, between) => <span className="chart-bar" style={between(0, value)} />}
    </Rows>
  );
}

/** A point within its interval for each row. */
export function Intervals(props: Props<Row & { low: number; high: number }>) {
  const { format } = props;
  return (
    <Rows
      {...props}
      reach={({ low, high }) => [low, high]}
      figure={({ value, low, high }) => (
        <>
          {format(value)}{" "}
          <span className="muted small">
            ({format(low)} – {format(high)})
          </span>
        </>
      )}
    >
      {({ value, low, high }, between) => (
        <>
          <span className="chart-axis" />
          <span className="chart-span" style={between(low, high)} />
          <span className="chart-point" style={{ left: between(value, value).left }} />
        </>
      )}
    </Rows>
  );
}

type Between = (from: number, to: number) => { left: string; width: string };

function Rows<T extends Row>(
  props: Props<T> & {
    reach: (row: T) => number[];
    figure: (row: T) => ReactNode;
    children: (row: T, between: Between) => ReactNode;
  },
) {
  const { label, rows, reference } = props;
  const values = [0, reference ?? 0, ...rows.flatMap(props.reach)];
  const low = Math.min(...values);
  const high = Math.max(...values);
  const x = scaleLinear(props.domain ?? [low, high > low ? high : low + 1], [0, 100]).clamp(true);
  const between: Between = (from, to) => ({
    left: `${x(Math.min(from, to))}%`,
    width: `${Math.abs(x(to) - x(from))}%`,
  });
  return (
    <ul className="chart-rows" aria-label={label}>
      {rows.map((row) => {
        const cells = (
          <>
            <span className="written">{row.name}</span>{" "}
            <span className="chart-track" data-ink={row.ink ?? "blue"}>
              {props.children(row, between)}
              {reference !== undefined && (
                <span className="chart-reference" style={between(reference, reference)} />
              )}
            </span>{" "}
            <span className="figure">
              {props.figure(row)}
              {row.note && <span className="muted small"> {row.note}</span>}
            </span>
          </>
        );
        return (
          <li key={row.name}>
            {row.href ? <Link href={row.href}>{cells}</Link> : <div>{cells}</div>}
          </li>
        );
      })}
    </ul>
  );
}
