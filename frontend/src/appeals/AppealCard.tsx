import "./appeals.css";
import type { ReactNode } from "react";
import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { useWords, wordFor } from "../i18n/words";
import { Badge } from "../ui/States";
import { useMessages } from "./messages";

const TONES = { open: "warn", won: "good", lost: "bad", void: "neutral" } as const;

interface Props {
  appeal: Shapes["OwnAppeal"];
  currency: string;
  /** Stands in for the song's name. */
  about?: ReactNode;
  children?: ReactNode;
}

/** An appeal, with its decision if it has one. */
export function AppealCard({ appeal, currency, about, children }: Props) {
  const t = useMessages();
  const { kinds, outcomes } = useWords();
  const { dateTime, money } = useFormats();
  const { song, state, decided_at, change_minor: change } = appeal;
  return (
    <article className="card stack">
      <header className="row">
        <Badge tone={TONES[state]}>{t.states[state]}</Badge>
        <strong className="written">{about ?? (song.title || song.id)}</strong>
        <span className="muted">
          {wordFor(kinds, appeal.kind)} · {t.against(outcomes[appeal.outcome])}
        </span>
        <span className="muted small push">{dateTime(appeal.created_at)}</span>
      </header>
      <p className="written">{appeal.reason}</p>
      {state !== "open" && decided_at && (
        <div className="appeal-decision" data-tone={TONES[state]}>
          <p className="muted small">
            {t.decided[state]} · {dateTime(decided_at)}
            {!!change && ` · ${t.payChange((change > 0 ? "+" : "") + money(change, currency))}`}
          </p>
          <p className="written">{appeal.explanation || (state === "won" && t.otherwise)}</p>
        </div>
      )}
      {children}
    </article>
  );
}
