import { pointer, select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type MouseEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import { theme } from "../../design/theme";
import { Button } from "../../ui/Button";
import { boundsOf, type Cluster, type Point, type Spot, spotAt, titleAt } from "./atlas";
import { useMessages } from "./messages";
import { paint, type View } from "./painting";

/** Pixels to a unit of the map, in which songs are about two apart. */
const LARGEST_FIT = 14;
const CLOSEST = 28;

interface Props {
  clusters: Cluster[];
  chosen?: Cluster;
  playing?: Spot;
  onPick: (spot: Spot) => void;
}

export function CorpusMap({ clusters, chosen, playing, onPick }: Props) {
  const t = useMessages();
  const ref = useRef<HTMLCanvasElement>(null);
  const frame = useRef(0);
  const [zooming] = useState(() => zoom<HTMLCanvasElement, unknown>().clickDistance(4));
  const [hover, setHover] = useState<(Spot & Point & { flipped: boolean }) | null>(null);
  const scheme = theme.useValue();

  const redraw = useEffectEvent(() => {
    cancelAnimationFrame(frame.current);
    frame.current = requestAnimationFrame(() => {
      const canvas = ref.current;
      if (!canvas) return;
      zooming.scaleExtent([1, CLOSEST / fitted(canvas, clusters).scale]);
      paint(canvas, clusters, viewOf(canvas, clusters), chosen, playing);
    });
  });
  useEffect(() => redraw(), [clusters, chosen, playing?.cluster, playing?.index, scheme]);

  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const observer = new ResizeObserver(() => {
      zooming.translateExtent([
        [0, 0],
        [canvas.clientWidth, canvas.clientHeight],
      ]);
      redraw();
    });
    observer.observe(canvas);
    zooming.on("zoom", () => {
      setHover(null);
      redraw();
    });
    select(canvas).call(zooming).on("dblclick.zoom", null);
    return () => observer.disconnect();
  }, [zooming]);

  /** A cluster chosen in the list may lie outside a zoomed view. */
  const reveal = useEffectEvent(() => {
    const canvas = ref.current;
    if (!canvas || !chosen) return;
    const now = onScreen(viewOf(canvas, clusters), chosen);
    if (now.x > 0 && now.y > 0 && now.x < canvas.clientWidth && now.y < canvas.clientHeight) return;
    const { x, y } = onScreen(fitted(canvas, clusters), chosen);
    zooming.translateTo(select(canvas), x, y);
  });
  useEffect(() => reveal(), [chosen?.number]);

  function under(event: MouseEvent<HTMLCanvasElement>) {
    const canvas = event.currentTarget;
    const [x, y] = pointer(event.nativeEvent, canvas);
    const view = viewOf(canvas, clusters);
    const point = { x: (x - view.x) / view.scale, y: (y - view.y) / view.scale };
    const spot = spotAt(clusters, point);
    return spot && { ...spot, x, y, flipped: x > canvas.clientWidth / 2 };
  }

  function zoomBy(factor: number) {
    const canvas = ref.current;
    if (!canvas) return;
    const about = chosen && onScreen(viewOf(canvas, clusters), chosen);
    zooming.scaleBy(select(canvas), factor, about && [about.x, about.y]);
  }

  return (
    <div className="corpus-map">
      <canvas
        ref={ref}
        role="img"
        aria-label={t.mapLabel}
        data-pointing={!!hover}
        onMouseMove={(event) => setHover(under(event))}
        onMouseLeave={() => setHover(null)}
        onClick={(event) => {
          const spot = under(event);
          if (spot) onPick(spot);
        }}
      />
      {hover && (
        <div
          className="map-tip"
          data-flipped={hover.flipped}
          style={{ left: hover.x, top: hover.y }}
        >
          <b>{titleAt(hover)}</b>
          <span className="muted small">{t.cluster(hover.cluster.number)}</span>
        </div>
      )}
      <div className="row map-zoom">
        <Button small aria-label={t.zoomIn} onClick={() => zoomBy(2)}>
          +
        </Button>
        <Button small aria-label={t.zoomOut} onClick={() => zoomBy(0.5)}>
          −
        </Button>
        <Button
          small
          onClick={() => ref.current && zooming.transform(select(ref.current), zoomIdentity)}
        >
          {t.showAll}
        </Button>
      </div>
    </div>
  );
}

const onScreen = (view: View, { x, y }: Point) => ({
  x: view.x + view.scale * x,
  y: view.y + view.scale * y,
});

/** The view that shows every cluster. */
function fitted({ clientWidth: width, clientHeight: height }: HTMLElement, clusters: Cluster[]) {
  const { left, right, top, bottom } = boundsOf(clusters);
  const scale = Math.min(LARGEST_FIT, width / (right - left), height / (bottom - top));
  return {
    x: (width - scale * (left + right)) / 2,
    y: (height - scale * (top + bottom)) / 2,
    scale,
  };
}

function viewOf(canvas: HTMLCanvasElement, clusters: Cluster[]): View {
  const [whole, zoomed] = [fitted(canvas, clusters), zoomTransform(canvas)];
  return { x: zoomed.applyX(whole.x), y: zoomed.applyY(whole.y), scale: zoomed.k * whole.scale };
}
