import { useState } from "react";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { FeedbackNote } from "../../earnings/FeedbackNote";
import { Button } from "../../ui/Button";
import { Choice, TextArea } from "../../ui/Field";
import { PagedList } from "../../ui/PagedList";
import { Badge, ErrorNotice } from "../../ui/States";
import { useAction, useCampaign } from "../campaign";
import { useFilter } from "../filters";
import { PageHead } from "../Headings";
import { PersonLink, SongLink } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";

export function FeedbackPage() {
  const t = useMessages();
  const { campaign, key } = useCampaign();
  const [answered, setAnswered] = useFilter("answered");
  return (
    <>
      <PageHead title={useAdminWords().pages.feedback}>
        <Choice
          label={t.showAnswered}
          checked={!!answered}
          onChange={(event) => setAnswered(event.target.checked ? "yes" : "")}
        />
      </PageHead>
      <PagedList
        queryKey={key("feedback", answered)}
        load={(before) =>
          call(
            api.GET("/api/campaigns/{campaign}/feedback/", {
              params: { path: { campaign }, query: { before, unanswered: !answered } },
            }),
          )
        }
        empty={answered ? t.none : t.allAnswered}
      >
        {(notes) => notes.map((note) => <Note key={note.id} note={note} />)}
      </PagedList>
    </>
  );
}

function Note({ note }: { note: Shapes["InboxRow"] }) {
  const t = useMessages();
  const { campaign } = useCampaign();
  const [text, setText] = useState<string | null>(null);
  const reply = useAction(
    (body: Shapes["Note"]) =>
      call(
        api.POST("/api/campaigns/{campaign}/feedback/{id}/reply/", {
          params: { path: { campaign, id: note.id } },
          body,
        }),
      ),
    () => setText(null),
  );
  const about = (
    <>
      <PersonLink person={note.person} /> · <SongLink song={note.song} />{" "}
      {note.gold && <Badge tone="warn">{t.gold}</Badge>}
    </>
  );
  return (
    <FeedbackNote note={note} about={about}>
      {text === null ? (
        <div>
          <Button small onClick={() => setText(note.reply)}>
            {note.replied_at ? t.changeReply : t.reply}
          </Button>
        </div>
      ) : (
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            reply.mutate({ text });
          }}
        >
          <TextArea
            autoFocus
            label={t.yourReply}
            hint={note.gold ? t.keepGoldHidden : t.whereItShows}
            maxLength={2000}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <ErrorNotice error={reply.error} />
          <div className="row">
            <Button type="submit" variant="primary" busy={reply.isPending} disabled={!text.trim()}>
              {t.send}
            </Button>
            <Button onClick={() => setText(null)}>{t.cancel}</Button>
          </div>
        </form>
      )}
    </FeedbackNote>
  );
}
