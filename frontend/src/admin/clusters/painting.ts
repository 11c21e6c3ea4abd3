import { type Cluster, hueOf, placeOf, radiusOf, type Spot } from "./atlas";

/** A point of the map is drawn at `x + scale * point.x`, in CSS pixels. */
export interface View {
  x: number;
  y: number;
  scale: number;
}

const DOT = 0.62;
/** Below this many pixels of radius, a square looks like a circle and is far quicker to draw. */
const SMALLEST_CIRCLE = 2.5;
/** Below this, dots would run together, so a plain disc stands for them. */
const SMALLEST_DOT = 1;

/** `clusters.css` gives the list's swatches the same colours. */
const colourOf = (cluster: Cluster) => `oklch(0.64 0.14 ${hueOf(cluster)})`;

export function paint(
  canvas: HTMLCanvasElement,
  clusters: Cluster[],
  view: View,
  chosen: Cluster | undefined,
  playing: Spot | undefined,
) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const { scale } = view;
  const dot = DOT * scale;
  const circle = (x: number, y: number, radius: number) => {
    pen.beginPath();
    pen.arc(view.x + scale * x, view.y + scale * y, radius, 0, 2 * Math.PI);
  };

  for (const cluster of clusters) {
    const radius = scale * radiusOf(cluster);
    const offX = Math.abs(view.x + scale * cluster.x - width / 2) - width / 2;
    const offY = Math.abs(view.y + scale * cluster.y - height / 2) - height / 2;
    if (Math.max(offX, offY) > radius) continue;
    pen.fillStyle = colourOf(cluster);
    pen.globalAlpha = dot < SMALLEST_DOT ? 0.8 : 0.16;
    circle(cluster.x, cluster.y, radius);
    pen.fill();
    pen.globalAlpha = 1;
    if (dot < SMALLEST_DOT) continue;
    for (let index = 0; index < cluster.songs.length; index++) {
      const { x, y } = placeOf({ cluster, index });
      if (dot < SMALLEST_CIRCLE) {
        pen.fillRect(view.x + scale * x - dot, view.y + scale * y - dot, 2 * dot, 2 * dot);
      } else {
        circle(x, y, dot);
        pen.fill();
      }
    }
  }

  pen.strokeStyle = getComputedStyle(canvas).color;
  pen.lineWidth = 2;
  if (chosen) {
    circle(chosen.x, chosen.y, scale * radiusOf(chosen) + 2);
    pen.stroke();
  }
  if (playing) {
    const { x, y } = placeOf(playing);
    circle(x, y, dot + 2);
    pen.stroke();
  }
}
