import type { Shapes } from "../../api/shapes";

export type Cluster = Shapes["MappedCluster"];

export interface Point {
  x: number;
  y: number;
}

/** A song, by its place among its cluster's songs. */
export interface Spot {
  cluster: Cluster;
  index: number;
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export const radiusOf = (cluster: Cluster) => Math.sqrt(cluster.songs.length) + 0.6;

/** Clusters with consecutive numbers get hues far apart. */
export const hueOf = (cluster: Cluster) => Math.round(cluster.number * 137.508) % 360;

export const songAt = ({ cluster, index }: Spot) => cluster.songs[index] ?? 0;
export const titleAt = ({ cluster, index }: Spot) => cluster.titles[index] ?? "";

/** Songs grow outwards like a sunflower's seeds, so that none hides another. */
export function placeOf({ cluster, index }: Spot): Point {
  const out = cluster.songs.length > 1 ? Math.sqrt(index + 0.5) : 0;
  const angle = index * GOLDEN_ANGLE;
  return { x: cluster.x + out * Math.cos(angle), y: cluster.y + out * Math.sin(angle) };
}

const between = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The nearest song of the disc that `point` is on. */
export function spotAt(clusters: Cluster[], point: Point): Spot | null {
  const cluster = clusters.find((one) => between(one, point) <= radiusOf(one) + 0.5);
  if (!cluster) return null;
  const gaps = cluster.songs.map((_, index) => between(placeOf({ cluster, index }), point));
  return { cluster, index: gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b))) };
}

export function boundsOf(clusters: Cluster[]) {
  const edge = (axis: "x" | "y", side: 1 | -1) =>
    side * Math.max(...clusters.map((cluster) => side * cluster[axis] + radiusOf(cluster) + 1));
  return { left: edge("x", -1), right: edge("x", 1), top: edge("y", -1), bottom: edge("y", 1) };
}
