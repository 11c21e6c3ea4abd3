import { useEffect, useRef } from "react";
import type { Section } from "../api/shapes";
import { type Playback, useHeard } from "../player/playback";
import { Pane } from "../ui/Pane";
import { useMessages } from "./messages";
import { StructureView } from "./StructureView";
import { linesOf, sungAt } from "./timing";

/** The words beside a form, following the song. On a phone they fold away. */
export function SungLyrics({ sections, playback }: { sections?: Section[]; playback: Playback }) {
  const t = useMessages();
  const lines = linesOf(sections ?? []);
  const sung = useHeard(playback, (p) => sungAt(lines, p.time));
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const pane = ref.current;
    const line = sung && pane?.querySelector("[data-sung]");
    // Only this pane moves, and not while it is being read under the pointer.
    if (!pane || !line || pane.matches(":hover")) return;
    const offset = line.getBoundingClientRect().top - pane.getBoundingClientRect().top;
    pane.scrollBy({ top: offset - pane.clientHeight / 2, behavior: "smooth" });
  }, [sung]);
  return (
    <Pane label={t.lyrics} className="aside sung-lyrics" ref={ref}>
      {sections ? (
        <details open={matchMedia("(min-width: 861px)").matches}>
          <summary>{t.lyrics}</summary>
          <StructureView sections={sections} sung={sung} playback={playback} plain />
        </details>
      ) : (
        <p className="muted">{t.instrumental}</p>
      )}
    </Pane>
  );
}
