import { toneMarked } from "../lyrics/pinyin";
import { Button } from "../ui/Button";
import type { Editor } from "./editor";
import { setReading } from "./edits";
import { useMessages } from "./messages";

/** The readings of the line's everyday polyphones, and of the character that is chosen. */
export function ReadingChoices({ editor }: { editor: Editor }) {
  const t = useMessages();
  const { line, polyphones, alternatives, readingAt } = editor;
  // Until the server has read a changed line, nothing is known of it.
  if (line && !alternatives.length) return null;
  const chars = [...(line?.text ?? "")];
  const shown = [...chars.keys()].filter(
    (n) => polyphones.includes(n) || (n === readingAt && (alternatives[n]?.length ?? 0) > 1),
  );
  if (!line || !shown.length) return <p className="muted small">{t.chooseChar}</p>;
  return (
    <ul className="readings">
      {shown.map((index) => (
        <li key={index} className="row">
          <span lang="zh-Hans">{chars[index]}</span>
          {alternatives[index]?.map((reading) => (
            <Button
              key={reading}
              small
              variant="quiet"
              aria-pressed={reading === line.pinyin[index]}
              onClick={() => editor.apply(setReading(index, reading, editor.known), "line")}
            >
              {toneMarked(reading)}
            </Button>
          ))}
          {index === readingAt && <kbd>P</kbd>}
        </li>
      ))}
    </ul>
  );
}
