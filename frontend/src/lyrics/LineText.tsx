import "./lyrics.css";
import { type CSSProperties, memo } from "react";
import type { Label, Line } from "../api/shapes";
import { useWords } from "../i18n/words";
import { toneMarked } from "./pinyin";
import { endingIndex } from "./rhyme";
import type { Unit } from "./timing";

interface Props {
  line: Line;
  /** The rhyme group, which picks the colour of the ending. */
  group?: number;
  /** Code points to mark as different or doubtful. */
  marks?: readonly number[];
  /** The code point whose reading is being chosen. */
  chosen?: number;
  /** Code points that have other readings. */
  polyphones?: readonly number[];
  /** Only the words: no pinyin or rhyme. */
  plain?: boolean;
  /** The character or word being sung. */
  sung?: Unit;
}

/** Successive groups are a golden angle apart, so that neighbours look unlike. */
export const rhymeHue = (group = 0) => ({ "--hue": (group * 137.5 + 150) % 360 }) as CSSProperties;

/** A line with its pinyin above it. The pinyin is drawn by CSS, so the text stays the lyric. */
export const LineText = memo(({ line, group, marks, chosen, polyphones, plain, sung }: Props) => {
  const ending = line.rhyme && !plain ? endingIndex(line) : -1;
  const [from, to] = sung ? [sung.index, sung.index + [...sung.text].length] : [0, 0];
  return (
    <span className={plain ? "lyric plain" : "lyric"} lang="zh-Hans" style={rhymeHue(group)}>
      {[...line.text].map((char, n) => {
        const reading = !plain && line.pinyin[n];
        const marked = marks?.includes(n);
        const sounding = from <= n && n < to;
        if (!reading && !marked && !sounding && n !== chosen) return char;
        return (
          <span
            key={n}
            data-index={n}
            data-pinyin={reading ? toneMarked(reading) : undefined}
            data-rhyme={n === ending || undefined}
            data-marked={marked || undefined}
            data-polyphone={polyphones?.includes(n) || undefined}
            data-sounding={sounding || undefined}
            data-chosen={n === chosen || undefined}
          >
            {char}
          </span>
        );
      })}
    </span>
  );
});

export function SectionName({ label, number }: { label: Label; number?: number | null }) {
  return (
    <span className="section-name" data-label={label}>
      {useWords().labels[label]}
      {number != null && ` ${number}`}
    </span>
  );
}
