import "./answers.css";
import type { DescriptionAnswer, FieldAnswer, Question, Score } from "../api/shapes";
import { useLanguage } from "../i18n/language";
import { Notice } from "../ui/States";
import { useMessages } from "./messages";

export const totalOf = (score: Score) => Object.values(score.points).reduce((a, b) => a + b, 0);

interface Props {
  questions: Question[];
  description?: DescriptionAnswer;
  score?: Score | null;
  rubric?: Record<string, number> | null;
}

/** A description, its score, or the two side by side. */
export function DescriptionView({ questions, description, score, rubric }: Props) {
  const t = useMessages();
  const language = useLanguage();
  return (
    <div className="stack">
      {score && (
        <Notice tone="neutral">
          <strong>{t.total(totalOf(score))}</strong>
          {score.reason && (
            <p className="written">
              <span className="muted">{t.reason} · </span>
              {score.reason}
            </p>
          )}
        </Notice>
      )}
      <dl className="description-view">
        {questions.map(({ id, label }) => (
          <div key={id}>
            <dt className="muted">{label[language]}</dt>
            <dd>{description && <FieldView field={description.fields[id]} />}</dd>
            {score && (
              <dd className="figure">
                {score.points[id]}
                {rubric && <span className="muted"> / {rubric[id]}</span>}
              </dd>
            )}
          </div>
        ))}
      </dl>
    </div>
  );
}

export function FieldView({ field }: { field?: FieldAnswer }) {
  const t = useMessages();
  if (field?.none) return <p className="muted">{t.none}</p>;
  if (!field || (field.choice === null && !field.tags.length && !field.text)) {
    return <p className="muted">{t.blank}</p>;
  }
  return (
    <div className="field-view">
      {field.choice !== null && <strong>{field.choice ? t.yes : t.no}</strong>}
      {field.tags.length > 0 && (
        <ul className="tags">
          {field.tags.map((tag) => (
            <li key={tag} className="tag">
              {tag}
            </li>
          ))}
        </ul>
      )}
      {field.text && <p className="written">{field.text}</p>}
    </div>
  );
}
