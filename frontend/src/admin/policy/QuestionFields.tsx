import { useState } from "react";
import type { Question } from "../../api/shapes";
import { LANGUAGE_TAGS } from "../../i18n/language";
import { useWords } from "../../i18n/words";
import { Choice, Field, TextField } from "../../ui/Field";
import { useMessages } from "./messages";
import { demandsOf, type Entry, retyped, USUAL_DEMAND, WRITERS } from "./questions";

interface Props {
  entry: Entry;
  fault: (path: string) => string | undefined;
  onChange: (question: Question) => void;
}

export function QuestionFields(props: Props) {
  const t = useMessages();
  const { entry, fault, onChange } = props;
  const { question } = entry;
  return (
    <div className="question-fields">
      <TextField
        label={t.id}
        hint={entry.fresh ? t.idHint : t.idFixed}
        readOnly={!entry.fresh}
        autoFocus={entry.fresh && !question.id}
        value={question.id}
        error={fault("id")}
        onChange={(event) => onChange({ ...question, id: event.target.value })}
      />
      <Field label={t.type} error={fault("type")}>
        {(wiring) => (
          <select
            {...wiring}
            value={question.type}
            onChange={(event) =>
              onChange(retyped(question, event.target.value as Question["type"]))
            }
          >
            {Object.entries(t.types).map(([type, name]) => (
              <option key={type} value={type}>
                {name}
              </option>
            ))}
          </select>
        )}
      </Field>
      {(["label", "hint"] as const).flatMap((part) =>
        (["zh", "en"] as const).map((language) => (
          <TextField
            key={`${part}.${language}`}
            label={t.wordings[part][language]}
            lang={LANGUAGE_TAGS[language]}
            value={question[part][language]}
            error={fault(`${part}.${language}`)}
            onChange={({ target }) =>
              onChange({ ...question, [part]: { ...question[part], [language]: target.value } })
            }
          />
        )),
      )}
      {WRITERS.map((role) => (
        <DemandFields key={role} writer={role} {...props} />
      ))}
      {(["allows_none", "needs_vocals"] as const).map((flag) => (
        <Choice
          key={flag}
          label={t.flags[flag]}
          checked={question[flag]}
          onChange={(event) => onChange({ ...question, [flag]: event.target.checked })}
        />
      ))}
    </div>
  );
}

function DemandFields(props: Props & { writer: (typeof WRITERS)[number] }) {
  const t = useMessages();
  const { writer, fault, onChange } = props;
  const { question } = props.entry;
  const demand = question[writer];
  const applies = demandsOf(question.type);
  const names = (Object.keys(applies) as (keyof typeof applies)[]).filter((name) => applies[name]);
  return (
    <fieldset className="demand" aria-label={useWords().roles[writer]}>
      <Choice
        label={t.asked[writer]}
        checked={!!demand}
        onChange={({ target }) =>
          onChange({ ...question, [writer]: target.checked ? USUAL_DEMAND : null })
        }
      />
      {demand &&
        names.map((name) => (
          <NumberField
            key={name}
            label={t.demands[name]}
            value={demand[name]}
            error={fault(`${writer}.${name}`)}
            onChange={(value) => onChange({ ...question, [writer]: { ...demand, [name]: value } })}
          />
        ))}
    </fieldset>
  );
}

interface NumberProps {
  label: string;
  value: number;
  error?: string;
  onChange: (value: number) => void;
}

/** Can be emptied on the way to another number. */
function NumberField({ value, onChange, ...labelling }: NumberProps) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextField
      {...labelling}
      type="number"
      min={0}
      value={typed ?? value}
      onBlur={() => setTyped(null)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(Number(target.value));
      }}
    />
  );
}
