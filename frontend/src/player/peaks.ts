import { send } from "../api/client";

const BARS = 400;
export const BARS_BOX = `-0.5 -100 ${BARS} 200`;

/** A song's waveform as an SVG path, which needs no measuring of the page and follows the theme. */
export async function fetchBars(url: string): Promise<string> {
  const peaks = new Uint8Array(await (await send(new Request(url))).arrayBuffer());
  const slice = peaks.length / BARS;
  const levels = Array.from({ length: BARS }, (_, n) =>
    Math.max(0, ...peaks.subarray(n * slice, Math.ceil((n + 1) * slice))),
  );
  const loudest = Math.max(1, ...levels);
  const heights = levels.map((level) => Math.max(2, Math.round((100 * level) / loudest)));
  return heights.map((height, n) => `M${n} ${-height}V${height}`).join("");
}
