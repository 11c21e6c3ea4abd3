import { line } from "d3-shape";
import { type DayPoint, Mark, Plot, type PlotProps } from "./Plot";

interface Props extends PlotProps {
  /** A level to reach or to stay under. */
  target?: { name: string; value: number };
}

/** Lines over days. Each series is in the order of its days. */
export function Lines({ target, ...props }: Props) {
  const { series, format } = props;
  const values = series.flatMap(({ points }) => points.map(({ value }) => value));
  return (
    <Plot {...props} values={target ? [...values, target.value] : values}>
      {({ x, y, left, right, dayWidth }) => {
        const curve = line<DayPoint>(
          ({ day }) => x(day),
          ({ value }) => y(value),
        );
        const radius = Math.min(3.5, Math.max(1.5, dayWidth / 3));
        return (
          <>
            {target && (
              <g transform={`translate(0,${y(target.value)})`}>
                <line className="target" x1={left} x2={right} />
                <text x={left + 4} y={-5}>
                  {target.name} {format(target.value)}
                </text>
              </g>
            )}
            {series.map((one) => (
              <g key={one.name} data-ink={one.ink}>
                <path
                  className="curve"
                  d={curve(one.points) ?? ""}
                  data-dashed={one.dashed || undefined}
                />
                {(one.dashed ? one.points.slice(-1) : one.points).map((point) => (
                  <Mark key={point.day} of={one} point={point} text={format(point.value)}>
                    <circle cx={x(point.day)} cy={y(point.value)} r={9} fill="transparent" />
                    <circle className="mark" cx={x(point.day)} cy={y(point.value)} r={radius} />
                  </Mark>
                ))}
              </g>
            ))}
          </>
        );
      }}
    </Plot>
  );
}
