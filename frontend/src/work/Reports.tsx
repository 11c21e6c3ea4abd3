import { useQuery } from "@tanstack/react-query";
import { api, call } from "../api/client";
import { useFormats } from "../i18n/formats";
import { News } from "../news/News";
import { Badge, Notice } from "../ui/States";
import { useMessages } from "./messages";

const SHOWN = 10;

export function Reports({ campaign }: { campaign: string }) {
  return (
    <>
      <News campaign={campaign} />
      <LatestNotes campaign={campaign} />
    </>
  );
}

/** The person's latest notes to the admin, with the replies; nothing if they wrote none. */
function LatestNotes({ campaign }: { campaign: string }) {
  const t = useMessages();
  const { dateTime } = useFormats();
  const params = { path: { campaign }, query: { limit: SHOWN } };
  const reports = useQuery({
    queryKey: ["reports", campaign],
    queryFn: () => call(api.GET("/api/campaigns/{campaign}/me/feedback/", { params })),
  }).data?.items;
  if (!reports?.length) return null;
  return (
    <section className="stack">
      <h2>{t.reports}</h2>
      <ul className="stack">
        {reports.map(({ id, song, note, reply, created_at }) => (
          <li key={id} className="card stack">
            <p className="row">
              <strong>{song.title || song.id}</strong>
              <span className="muted small">{dateTime(created_at)}</span>
              {!reply && <Badge>{t.unanswered}</Badge>}
            </p>
            <p className="written">{note}</p>
            {reply && (
              <Notice>
                <strong>{t.reply}</strong>
                <span className="written">{reply}</span>
              </Notice>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
