import { usePlace } from "../account/session";
import { AppealCard } from "../appeals/AppealCard";
import { FeedbackNote } from "../earnings/FeedbackNote";
import { Dialog } from "../ui/Dialog";
import { useMessages } from "./messages";
import type { Unread } from "./unread";

export default function NewsDialog(props: Unread & { campaign: string; onClose: () => void }) {
  const t = useMessages();
  const place = usePlace(props.campaign);
  return (
    <Dialog wide title={t.news} onClose={props.onClose}>
      {place &&
        props.decisions.map((appeal) => (
          <AppealCard key={appeal.id} appeal={appeal} currency={place.currency} />
        ))}
      {props.replies.map((note) => (
        <FeedbackNote key={note.id} note={note} about={note.song.title || note.song.id} />
      ))}
      <p className="muted small">{t.kept}</p>
    </Dialog>
  );
}
