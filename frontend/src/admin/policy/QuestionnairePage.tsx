import { useState } from "react";
import { faultAt, Problem } from "../../api/problem";
import type { Question, Version } from "../../api/shapes";
import { useLanguage } from "../../i18n/language";
import { useWords } from "../../i18n/words";
import { Button } from "../../ui/Button";
import { Loaded } from "../../ui/States";
import { PageHead } from "../Headings";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { QuestionFields } from "./QuestionFields";
import { type Entry, entriesOf, moved, newEntry, WRITERS } from "./questions";
import { RevisionForm } from "./RevisionForm";
import { useCurrentPolicy, useRevision } from "./revision";

export function QuestionnairePage() {
  return (
    <>
      <PageHead title={useAdminWords().pages.questionnaire} />
      <Loaded query={useCurrentPolicy()}>{(current) => <Editor current={current} />}</Loaded>
    </>
  );
}

function Editor({ current }: { current: Version }) {
  const t = useMessages();
  const language = useLanguage();
  const revision = useRevision<Entry[]>("questionnaire", current);
  const { base, origin, saving } = revision;
  const entries = revision.edits ?? entriesOf(base.policy.questions);
  const [opened, open] = useState<string | null>(null);
  const rearrange = (next: Entry[]) => {
    // A refusal names questions by their places.
    saving.reset();
    revision.edit(next);
  };
  const add = () => {
    const entry = newEntry();
    rearrange([...entries, entry]);
    open(entry.key);
  };
  const faults = saving.error instanceof Problem ? Object.keys(saving.error.fields) : [];
  const clash = JSON.stringify(origin.policy.questions) !== JSON.stringify(base.policy.questions);
  return (
    <RevisionForm
      revision={revision}
      changes={{ questions: entries.map(({ question }) => question) }}
      overtaken={clash ? t.theyChangedQuestions : t.noClash}
    >
      <ol className="card questions">
        {entries.map((entry, place) => {
          const { key, question } = entry;
          const name = question.label[language] || t.newQuestion;
          const prefix = `questions.${place}.`;
          const expanded = key === opened || faults.some((path) => path.startsWith(prefix));
          return (
            <li key={key}>
              <div className="question-line">
                <button
                  type="button"
                  aria-expanded={expanded}
                  onClick={() => open(expanded ? null : key)}
                >
                  {name}
                </button>
                <Demands question={question} />
                <div className="row-actions">
                  {([-1, 1] as const).map((by) => (
                    <Button
                      key={by}
                      small
                      variant="quiet"
                      aria-label={by < 0 ? t.moveUp(name) : t.moveDown(name)}
                      busy={!entries[place + by]}
                      onClick={() => rearrange(moved(entries, place, by))}
                    >
                      {by < 0 ? "↑" : "↓"}
                    </Button>
                  ))}
                  <Button
                    small
                    variant="quiet"
                    aria-label={t.remove(name)}
                    onClick={() => rearrange(entries.toSpliced(place, 1))}
                  >
                    ✕
                  </Button>
                </div>
              </div>
              {expanded && (
                <QuestionFields
                  entry={entry}
                  fault={(path) => faultAt(saving.error, prefix + path)}
                  onChange={(changed) => {
                    open(key);
                    revision.edit(entries.with(place, { ...entry, question: changed }));
                  }}
                />
              )}
            </li>
          );
        })}
      </ol>
      <div>
        <Button onClick={add}>{t.addQuestion}</Button>
      </div>
    </RevisionForm>
  );
}

function Demands({ question }: { question: Question }) {
  const t = useMessages();
  const { roles } = useWords();
  return (
    <>
      <span className="muted small">{t.types[question.type]}</span>
      {WRITERS.map((role) => {
        const demand = question[role];
        const parts = demand && [
          demand.min_tags > 0 && t.tagsDemanded(demand.min_tags),
          demand.min_chars > 0 && t.charsDemanded(demand.min_chars),
          t.weighs(demand.weight),
        ];
        return (
          <span key={role} className="small">
            {parts && (
              <>
                <span className="muted">{roles[role]}</span> {parts.filter(Boolean).join(" · ")}
              </>
            )}
          </span>
        );
      })}
    </>
  );
}
