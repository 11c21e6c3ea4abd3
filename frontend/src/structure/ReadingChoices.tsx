import { toneMarked } from "../lyrics/pinyin";
import { Button } from "../ui/Button";
import type { Editor } from "./editor";
import { setReading } from "./edits";
import { useMessages } from "./messages";

/** The characters of the line that can be read in more than one way. */
export function ReadingChoices({ editor }: { editor: Editor }) {
  const t = useMessages();
  const { line, polyphones, alternatives, readingAt } = editor;
  if (!line || !polyphones.length) return <p className="muted small">{t.noPolyphones}</p>;
  const chars = [...line.text];
  return (
    <ul className="readings">
      {polyphones.map((index) => (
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
