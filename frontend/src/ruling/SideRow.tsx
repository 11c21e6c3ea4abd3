import "./ruling.css";
import type { Shapes } from "../api/shapes";
import { fineClock } from "../i18n/formats";
import { LineText, SectionName } from "../lyrics/LineText";
import { useMessages as useLyricMessages } from "../lyrics/messages";
import { type RhymeTable, rhymeGroup } from "../lyrics/rhyme";
import type { Segment } from "./differences";
import { useMessages } from "./messages";

interface Props {
  row: Shapes["Row"];
  aspects: Segment["aspects"];
  /** Shows the label though no section starts here. */
  named: boolean;
  sung?: boolean;
  rhymes: RhymeTable;
}

/** One line on one side of a comparison. */
export function SideRow({ row, aspects, named, sung, rhymes }: Props) {
  const t = useMessages();
  const words = useLyricMessages();
  const { line, label, opens } = row;
  return (
    <p
      className="side-row"
      data-label={label}
      data-opens={opens || undefined}
      data-sung={sung || undefined}
    >
      <span>
        {opens ? (
          <SectionName label={label} />
        ) : (
          named &&
          aspects.some((one) => one === "label" || one === "boundary") && (
            <span className="muted small">{t.goesOn}</span>
          )
        )}
      </span>
      <span className="time" data-differs={aspects.includes("time") || undefined}>
        {line?.start_ms != null && fineClock(line.start_ms)}
      </span>
      {line ? (
        <LineText line={line} group={rhymeGroup(line, rhymes)} marks={row.marks} />
      ) : (
        <span className="muted">{words.instrumental}</span>
      )}
      {line && aspects.includes("rhyme") && (
        <span className="muted small">{line.rhyme ? words.rhymes : t.noRhyme}</span>
      )}
    </p>
  );
}
