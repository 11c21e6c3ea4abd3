import { useId } from "react";
import { FieldView } from "../answers/DescriptionView";
import type { Question, Shapes } from "../api/shapes";
import { useLanguage } from "../i18n/language";
import { composing } from "../keys/chords";
import { Button } from "../ui/Button";
import { Fault } from "../ui/Field";
import { useMessages } from "./messages";

interface Props {
  question: Question;
  marking: Shapes["Marking"];
  points: number | undefined;
  /** What it had before, in a check or an appeal. */
  checked: number | undefined;
  appealed: boolean;
  fault: string | undefined;
  onChange: (points: number | undefined) => void;
  onNext: () => void;
}

/** One answer of a description, between its rubric and its points. */
export function ScoredField({ question, marking, points, checked, appealed, fault, ...on }: Props) {
  const t = useMessages();
  const language = useLanguage();
  const id = useId();
  const most = marking.rubric[question.id] ?? 0;
  const outside = points !== undefined && (points < 0 || points > most);
  return (
    <li className="scored-field" data-question={question.id}>
      <div>
        <label htmlFor={id}>{question.label[language]}</label>
        <p className="muted small" id={`${id}-rubric`}>
          {question.hint[language]}
        </p>
      </div>
      <FieldView field={marking.description.fields[question.id]} />
      <div className="points">
        {[...new Set([0, Math.round(most / 2), most])].map((quick) => (
          <Button
            key={quick}
            small
            variant="quiet"
            tabIndex={-1}
            aria-label={t.give(quick)}
            aria-pressed={points === quick}
            onClick={() => on.onChange(quick)}
          >
            {quick}
          </Button>
        ))}
        <input
          id={id}
          type="number"
          inputMode="numeric"
          min={0}
          max={most}
          value={points ?? ""}
          aria-invalid={outside || !!fault}
          aria-describedby={`${id}-rubric ${id}-most`}
          onFocus={(event) => event.target.select()}
          // Scrolling the page over a focused number field would change its points.
          onWheel={(event) => event.currentTarget.blur()}
          onChange={({ target }) => on.onChange(target.value ? target.valueAsNumber : undefined)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
            if (composing(event.nativeEvent) || event.repeat) return;
            event.preventDefault();
            if (points === undefined) on.onChange(most);
            on.onNext();
          }}
        />
        <span className="muted figure most" id={`${id}-most`}>
          / {most}
        </span>
        {checked !== undefined && checked !== points && (
          <p className="muted small">{(appealed ? t.before : t.inspectorGave)(checked)}</p>
        )}
        <Fault>{fault ?? (outside ? t.range(most) : undefined)}</Fault>
      </div>
    </li>
  );
}
