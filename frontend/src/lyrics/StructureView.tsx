import type { Line, Section } from "../api/shapes";
import { clock } from "../i18n/formats";
import type { Playback } from "../player/playback";
import { LineText, SectionName } from "./LineText";
import { sectionNumbers } from "./labels";
import { useMessages } from "./messages";
import { type RhymeTable, rhymeGroup } from "./rhyme";
import { SungLine } from "./SungLine";

interface Props {
  sections: Section[];
  /** Gives each rhyme its own colour. */
  rhymes?: RhymeTable;
  /** Only the words: no pinyin, rhymes or times. */
  plain?: boolean;
  /** The ID of the line being sung. */
  sung?: string;
  /** Marks the character being sung. */
  playback?: Playback;
}

/** Structured lyrics, to read. */
export function StructureView({ sections, rhymes = {}, plain, sung, playback }: Props) {
  const t = useMessages();
  const numbers = sectionNumbers(sections);
  const text = (line: Line) => {
    const shown = { line, plain, group: rhymeGroup(line, rhymes) };
    return playback ? <SungLine {...shown} playback={playback} /> : <LineText {...shown} />;
  };
  return (
    <div className="structure-view">
      {sections.map(({ label, lines }, n) => (
        <div key={lines[0]?.id ?? `instrumental ${n}`} className="section" data-label={label}>
          <SectionName label={label} number={numbers[n]} />
          {!lines.length && <span className="muted small"> {t.instrumental}</span>}
          {lines.map((line) => (
            <p key={line.id} data-sung={line.id === sung || undefined}>
              {plain ? (
                text(line)
              ) : (
                <>
                  <span className="time">{line.start_ms !== null && clock(line.start_ms)}</span>
                  {text(line)}
                  {line.rhyme && <span className="unseen">{t.rhymes}</span>}
                </>
              )}
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}
