import { stack } from "d3-shape";
import { Mark, Plot, type PlotProps } from "./Plot";

const WIDEST = 40;

/** A bar a day, with a slice for each series. A series may leave days out. */
export function StackedBars(props: PlotProps) {
  const { series, format } = props;
  const byDay = series.map(({ points }) => new Map(points.map((point) => [point.day, point])));
  const days = [...new Set(byDay.flatMap((points) => [...points.keys()]))].sort();
  const layers = stack<string, number>()
    .keys(series.map((_, index) => index))
    .value((day, index) => byDay[index]?.get(day)?.value ?? 0)(days);
  return (
    <Plot {...props} values={layers.at(-1)?.map(([, top]) => top) ?? []}>
      {({ x, y, dayWidth }) => {
        const width = Math.min(WIDEST, dayWidth * 0.8);
        return days.flatMap((day, place) =>
          series.map((one, index) => {
            const point = byDay[index]?.get(day);
            const [bottom, top] = layers[index]?.[place] ?? [0, 0];
            if (!point?.value) return null;
            return (
              <Mark key={`${day} ${one.name}`} of={one} point={point} text={format(point.value)}>
                <rect
                  className="mark"
                  x={x(day) - width / 2}
                  y={y(top)}
                  width={width}
                  height={Math.max(1, y(bottom) - y(top) - 1)}
                />
              </Mark>
            );
          }),
        );
      }}
    </Plot>
  );
}
