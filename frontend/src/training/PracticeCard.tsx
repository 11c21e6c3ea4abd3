import type { Shapes } from "../api/shapes";
import { useWords } from "../i18n/words";
import { Exercises, Outlook, StateBadge, Tally } from "./Attempt";
import { useMessages } from "./messages";
import { PRACTICE_KINDS, reviewPath } from "./practice";

interface Props {
  campaign: string;
  practice: Shapes["Practice"];
}

export default function PracticeCard({ campaign, practice }: Props) {
  const t = useMessages();
  const { kinds } = useWords();
  const { exercises, gated, attempt } = practice;
  return (
    <section className="card stack practice">
      <div className="row">
        <h2>{kinds[PRACTICE_KINDS[practice.role]]}</h2>
        <StateBadge trainee={practice} />
        {attempt > 1 && <span className="muted">{t.attemptNumber(attempt)}</span>}
        <Tally trainee={practice} />
      </div>
      <Outlook trainee={practice} />
      {exercises.length > 0 && (
        <details open={gated}>
          <summary>{t.yourAnswers}</summary>
          <Exercises exercises={exercises} hrefOf={(id) => reviewPath(campaign, id)} />
        </details>
      )}
    </section>
  );
}
