import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useMe } from "../account/session";
import { api, call } from "../api/client";
import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { Button } from "../ui/Button";
import { PagedList } from "../ui/PagedList";
import { Stat, Stats } from "../ui/Stat";
import { Loaded } from "../ui/States";
import { useTitle } from "../ui/title";
import { FeedbackNote } from "./FeedbackNote";
import { useMessages } from "./messages";
import { OwnStatement, OwnStatements } from "./OwnStatements";
import { OwnSubmissions } from "./OwnSubmissions";
import { Standing } from "./Standing";

const VIEWS = ["submissions", "open", "statements", "feedback"] as const;

export default function EarningsPage({ campaign }: { campaign: string }) {
  const t = useMessages();
  const query = useQuery({
    queryKey: ["own-earnings", campaign],
    queryFn: () => call(api.GET("/api/me/earnings/", { params: { query: { campaign } } })),
  });
  const [view, setView] = useState<(typeof VIEWS)[number]>("submissions");
  const payee = useMe().id;
  useTitle(t.earnings);
  return (
    <div className="page">
      <h1>{t.earnings}</h1>
      <Loaded query={query}>
        {(earnings) => (
          <>
            <Totals earnings={earnings} />
            {earnings.standing && <Standing campaign={campaign} standing={earnings.standing} />}
            <section className="stack" aria-label={t.views[view]}>
              <div className="row">
                {VIEWS.map((name) => (
                  <Button key={name} aria-pressed={name === view} onClick={() => setView(name)}>
                    {t.views[name]}
                  </Button>
                ))}
              </div>
              {view === "submissions" && (
                <OwnSubmissions campaign={campaign} currency={earnings.currency} />
              )}
              {view === "open" && earnings.open_period && (
                <OwnStatement
                  path={{ campaign, number: earnings.open_period, payee }}
                  currency={earnings.currency}
                />
              )}
              {view === "statements" && <OwnStatements campaign={campaign} earnings={earnings} />}
              {view === "feedback" && <OwnFeedback campaign={campaign} />}
            </section>
          </>
        )}
      </Loaded>
    </div>
  );
}

function Totals({ earnings }: { earnings: Shapes["Earnings"] }) {
  const t = useMessages();
  const formats = useFormats();
  const money = (minor: number) => formats.money(minor, earnings.currency);
  const unpaid = earnings.statements.filter((statement) => !statement.paid_at);
  const due = unpaid.reduce((sum, statement) => sum + statement.payout_minor, 0);
  const debt = earnings.statements[0]?.debt_after_minor;
  return (
    <Stats>
      <Stat label={t.total} value={money(earnings.total_minor)} note={t.totalNote} />
      <Stat
        label={t.unsettled}
        value={money(earnings.unsettled_minor)}
        note={debt ? t.debtNote(money(debt)) : t.unsettledNote}
      />
      <Stat label={t.due} value={money(due)} note={t.dueNote} />
      <Stat label={t.paidOut} value={money(earnings.paid_minor)} />
      <Stat
        label={t.pending}
        value={formats.number(earnings.pending_count)}
        note={earnings.pending_count > 0 && t.pendingNote(money(earnings.pending_minor))}
      />
    </Stats>
  );
}

function OwnFeedback({ campaign }: { campaign: string }) {
  const t = useMessages();
  return (
    <PagedList
      queryKey={["own-feedback", campaign]}
      load={(before) =>
        call(
          api.GET("/api/campaigns/{campaign}/me/feedback/", {
            params: { path: { campaign }, query: { before } },
          }),
        )
      }
      empty={t.noFeedback}
    >
      {(notes) =>
        notes.map((note) => (
          <FeedbackNote key={note.id} note={note} about={note.song.title || note.song.id}>
            {!note.replied_at && <p className="muted small">{t.noReply}</p>}
          </FeedbackNote>
        ))
      }
    </PagedList>
  );
}
