import "./earnings.css";
import type { ReactNode } from "react";
import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { useWords, wordFor } from "../i18n/words";
import { useMessages } from "./messages";

interface Props {
  note: Shapes["FeedbackRow"];
  about: ReactNode;
  children?: ReactNode;
}

/** A note to the admin, with its reply if it has one. */
export function FeedbackNote({ note, about, children }: Props) {
  const t = useMessages();
  const { kinds } = useWords();
  const { dateTime } = useFormats();
  return (
    <article className="card stack">
      <header className="row">
        <strong>{about}</strong>
        <span className="muted">{wordFor(kinds, note.kind)}</span>
        <span className="muted small push">{dateTime(note.created_at)}</span>
      </header>
      <p className="written">{note.note}</p>
      {note.replied_at && (
        <div className="admin-reply">
          <p className="muted small">
            {t.reply} · {dateTime(note.replied_at)}
          </p>
          <p className="written">{note.reply}</p>
        </div>
      )}
      {children}
    </article>
  );
}
