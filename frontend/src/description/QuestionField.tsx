import { type SyntheticEvent, useId, useState } from "react";
import { useMessages as useAnswerMessages } from "../answers/messages";
import type { FieldAnswer, HeldTask, Question } from "../api/shapes";
import { useLanguage } from "../i18n/language";
import { Choice, Fault } from "../ui/Field";
import { Badge } from "../ui/States";
import { charsIn, demandOn, isComplete, type Limits, lengthOf } from "./demands";
import { useMessages } from "./messages";
import { TagField } from "./TagField";

interface Props {
  task: HeldTask;
  question: Question;
  field: FieldAnswer;
  limits: Limits;
  disabled: boolean;
  /** What a model wrote for this question. It is only ever shown. */
  machine?: string;
  /** The server's refusal of a part of this field, while that part is unchanged. */
  faultIn: (part: keyof FieldAnswer) => string | undefined;
  onChange: (change: (field: FieldAnswer) => Partial<FieldAnswer>) => void;
}

export function QuestionField({ task, question, field, limits, faultIn, ...props }: Props) {
  const t = useMessages();
  const words = useAnswerMessages();
  const language = useLanguage();
  const id = useId();
  const [pasted, setPasted] = useState(false);
  const label = question.label[language];
  const least = demandOn(question, task.role);
  const yesNo = question.type === "yes_no";
  const set = (changes: Partial<FieldAnswer>) => props.onChange(() => changes);
  const refusePaste = (event: SyntheticEvent) => {
    event.preventDefault();
    setPasted(true);
  };
  const hints = props.machine ? `${id}-hint ${id}-machine` : `${id}-hint`;
  const chars = charsIn(field.text);
  const over = lengthOf(field.text) - limits.max_chars;
  return (
    <fieldset
      className="question"
      data-question={question.id}
      data-complete={isComplete(field, question, task.role, limits) || undefined}
      disabled={props.disabled}
      onPaste={refusePaste}
      onDrop={refusePaste}
      onInput={() => setPasted(false)}
    >
      <legend>{label}</legend>
      <p className="muted" id={`${id}-hint`}>
        {question.hint[language]}
      </p>
      {props.machine && (
        <p className="machine-answer" id={`${id}-machine`}>
          <Badge>{t.byMachine}</Badge>{" "}
          <span className="written" lang="zh-Hans">
            {props.machine}
          </span>
        </p>
      )}
      {yesNo && (
        <div className="row yes-no">
          {[true, false].map((choice) => (
            <Choice
              key={`${choice}`}
              type="radio"
              name={id}
              label={choice ? words.yes : words.no}
              checked={field.choice === choice}
              onChange={() => set({ choice })}
            />
          ))}
        </div>
      )}
      <Fault>{faultIn("choice")}</Fault>
      {least.tags !== null && !field.none && (
        <div className="counted">
          <TagField
            campaign={task.campaign}
            dimension={question.id}
            label={label}
            tags={field.tags}
            limits={limits}
            invalid={!!faultIn("tags")}
            describedBy={`${hints} ${id}-tags`}
            onChange={(change) => props.onChange(({ tags }) => ({ tags: change(tags) }))}
          />
          <p id={`${id}-tags`} className="count" data-met={field.tags.length >= least.tags}>
            {t.tagCount(field.tags.length, least.tags, limits.max_tags)}
          </p>
          <Fault>{faultIn("tags")}</Fault>
        </div>
      )}
      {least.chars !== null && !field.none && (
        <div className="counted">
          <textarea
            rows={yesNo ? 1 : question.type === "text" ? 3 : 2}
            aria-label={yesNo ? t.noteOn(label) : t.textOf(label)}
            aria-invalid={!!faultIn("text") || over > 0}
            aria-describedby={`${hints} ${id}-chars`}
            placeholder={yesNo ? t.note : undefined}
            value={field.text}
            onChange={(event) => set({ text: event.target.value })}
          />
          <p id={`${id}-chars`} className="count" data-met={chars >= least.chars && over <= 0}>
            {over > 0
              ? t.tooLong(over)
              : (least.chars > 0 || chars > 0) && t.charCount(chars, least.chars)}
          </p>
          <Fault>{faultIn("text")}</Fault>
        </div>
      )}
      {question.allows_none && (
        <Choice
          label={words.none}
          checked={field.none}
          onChange={(event) => set({ none: event.target.checked })}
        />
      )}
      <Fault>{pasted ? t.noPasting : faultIn("none")}</Fault>
    </fieldset>
  );
}
