import "./charts.css";
import { type ScaleLinear, scaleBand, scaleLinear } from "d3-scale";
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { dayOf, useDayNames } from "./days";

export type Ink = "blue" | "purple" | "teal" | "amber" | "green" | "red" | "grey";

export interface DayPoint {
  day: string;
  value: number;
  /** The work behind the value. */
  href?: string;
}

export interface Series {
  name: string;
  ink: Ink;
  points: DayPoint[];
  /** A line that is a forecast. */
  dashed?: boolean;
}

export interface PlotProps {
  /** Names the chart for a screen reader. */
  label: string;
  series: Series[];
  format: (value: number) => string;
  /** For the axis, where `format` is too long. */
  formatTick?: (value: number) => string;
}

interface Scales {
  /** The middle of a day. */
  x: (day: string) => number;
  y: ScaleLinear<number, number>;
  dayWidth: number;
  left: number;
  right: number;
}

const HEIGHT = 220;
const MARGIN = { top: 16, right: 8, bottom: 22 };
const DAY_MS = 86_400_000;
const DIGIT_WIDTH = 7.5;
const DAY_LABEL_WIDTH = 72;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Axes and a legend for values by day. It is one tab stop; the arrow keys reach each mark. */
export function Plot(
  props: PlotProps & {
    /** What the vertical axis must take in, besides zero. */
    values: number[];
    children: (scales: Scales) => ReactNode;
  },
) {
  const { label, series, values, formatTick = props.format } = props;
  const names = useDayNames();
  const [frame, width] = useWidth();
  const y = scaleLinear([HEIGHT - MARGIN.bottom, MARGIN.top])
    .domain([Math.min(0, ...values), Math.max(1, ...values)])
    .nice(4);
  const whole = values.every(Number.isInteger) && Math.max(...values) > 1;
  const ticks = y.ticks(4).filter((tick) => !whole || Number.isInteger(tick));
  const left = 8 + DIGIT_WIDTH * Math.max(...ticks.map((tick) => formatTick(tick).length));
  const right = Math.max(left, width - MARGIN.right);
  const days = daysSpanning(series);
  const band = scaleBand(days, [left, right]);
  const x = (day: string) => (band(day) ?? 0) + band.step() / 2;
  const every = Math.ceil(DAY_LABEL_WIDTH / band.step());
  useLayoutEffect(() => {
    const stop = frame.current?.querySelector('a[tabindex="0"]');
    if (!stop) marksIn(frame.current).at(-1)?.setAttribute("tabindex", "0");
  });
  return (
    <figure className="chart" aria-label={label} ref={frame} onKeyDown={moveFocus}>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: the figure has the name */}
      <svg width="100%" height={HEIGHT}>
        <g aria-hidden>
          {ticks.map((tick) => (
            <g key={tick} transform={`translate(0,${y(tick)})`}>
              <line className="rule" x1={left} x2={right} />
              <text x={left - 6} dy="0.32em" textAnchor="end">
                {formatTick(tick)}
              </text>
            </g>
          ))}
          {days
            .filter((day, index) => index % every === 0 && x(day) < right - DAY_LABEL_WIDTH / 4)
            .map((day) => (
              <text key={day} x={x(day)} y={HEIGHT - 4} textAnchor="middle">
                {names.short(day)}
              </text>
            ))}
        </g>
        {props.children({ x, y, dayWidth: band.step(), left, right })}
      </svg>
      <ul className="chart-legend">
        {series.map(({ name, ink, dashed }) => (
          <li key={name} data-ink={ink} data-dashed={dashed || undefined}>
            {name}
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** Gives a shape its tooltip, its name and its link. */
export function Mark(props: { of: Series; point: DayPoint; text: string; children: ReactNode }) {
  const { of, point, text, children } = props;
  const name = `${useDayNames().full(point.day)} · ${of.name} · ${text}`;
  const shape = (
    <g data-ink={of.ink}>
      <title>{name}</title>
      {children}
    </g>
  );
  if (!point.href) return shape;
  return (
    <Link href={point.href} tabIndex={-1} aria-label={name}>
      {shape}
    </Link>
  );
}

const marksIn = (figure: Element | null) => [
  ...(figure?.querySelectorAll<SVGElement>("svg a") ?? []),
];

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const marks = marksIn(event.currentTarget);
  const from = marks.indexOf(event.target as SVGElement);
  const step = STEPS[event.key];
  const next = step && marks[from + step];
  if (!next) return;
  event.preventDefault();
  for (const mark of marks) mark.setAttribute("tabindex", mark === next ? "0" : "-1");
  next.focus();
}

function daysSpanning(series: Series[]): string[] {
  const times = series.flatMap(({ points }) => points.map(({ day }) => Date.parse(day)));
  const first = Math.min(...times);
  const length = times.length && (Math.max(...times) - first) / DAY_MS + 1;
  return Array.from({ length }, (_, index) => dayOf(new Date(first + index * DAY_MS)));
}

function useWidth() {
  const frame = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const figure = frame.current;
    if (!figure) return;
    const measure = () => setWidth(figure.clientWidth);
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(figure);
    return () => observer.disconnect();
  }, []);
  return [frame, width] as const;
}
