import type { Section } from "../api/shapes";
import { clock } from "../i18n/formats";
import { LineText, SectionName } from "./LineText";
import { sectionNumbers } from "./labels";
import { useMessages } from "./messages";
import { type RhymeTable, rhymeGroup } from "./rhyme";

interface Props {
  sections: Section[];
  /** Gives each rhyme its own colour. */
  rhymes?: RhymeTable;
  /** Only the words: no pinyin, rhymes or times. */
  plain?: boolean;
  /** The ID of the line being sung. */
  sung?: string;
}

/** Structured lyrics, to read. */
export function StructureView({ sections, rhymes = {}, plain, sung }: Props) {
  const t = useMessages();
  const numbers = sectionNumbers(sections);
  return (
    <div className="structure-view">
      {sections.map(({ label, lines }, n) => (
        <div key={lines[0]?.id ?? `instrumental ${n}`} className="section" data-label={label}>
          <SectionName label={label} number={numbers[n]} />
          {!lines.length && <span className="muted small"> {t.instrumental}</span>}
          {lines.map((line) => (
            <p key={line.id} data-sung={line.id === sung || undefined}>
              {plain ? (
                <span className="lyric plain" lang="zh-Hans">
                  {line.text}
                </span>
              ) : (
                <>
                  <span className="time">{line.start_ms !== null && clock(line.start_ms)}</span>
                  <LineText line={line} group={rhymeGroup(line, rhymes)} />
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
