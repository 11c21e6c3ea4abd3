import "./flags.css";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { clock, useFormats } from "../../i18n/formats";
import { useLanguage } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Badge, ErrorNotice } from "../../ui/States";
import { useAction, useCampaign } from "../campaign";
import { Facts } from "../Facts";
import { useMessages } from "./messages";

type Flag = Shapes["FlagRow"];

/** A flag with its evidence. `about` says whose work it is, where the page does not. */
export function FlagView({ flag, about }: { flag: Flag; about?: ReactNode }) {
  const t = useMessages();
  const { percent } = useFormats();
  const params = { path: { campaign: useCampaign().campaign, id: flag.id } };
  const { signal, dismissed, habit } = flag;
  const body = { dismissed: !dismissed };
  const toggle = useAction(() =>
    call(api.PUT("/api/campaigns/{campaign}/flags/{id}/", { params, body })),
  );
  return (
    <article className="card stack flag">
      <div className="row">
        <Badge tone={dismissed ? "neutral" : "warn"}>{t.signals[signal]}</Badge>
        {dismissed && <Badge>{t.dismissed}</Badge>}
        {about ?? <span className="muted">{t.meanings[signal]}</span>}
        <Button small className="push" busy={toggle.isPending} onClick={() => toggle.mutate()}>
          {dismissed ? t.restore : t.dismiss}
        </Button>
      </div>
      <ErrorNotice error={toggle.error} />
      {habit && (
        <p>
          {t.habit(
            habit.untouched,
            habit.answers,
            percent(habit.others_untouched / habit.others_answers),
          )}
        </p>
      )}
      {flag.texts.map(({ own, other, likeness }) => (
        <div className="alike" key={own.question?.en}>
          <Quote text={own} source={t.alike(percent(likeness))} />
          <Quote text={other} source={<Source text={other} flagged={flag.answer} />} />
        </div>
      ))}
      {!flag.texts.length && <Times times={flag.times} fast={signal === "fast"} />}
    </article>
  );
}

function Times({ times, fast }: { times: Flag["times"]; fast: boolean }) {
  const t = useMessages();
  const reported = (ms: number | null) => (ms === null ? t.unreported : clock(ms));
  return (
    <Facts
      facts={[
        [t.songLength, clock(times.song_ms)],
        [t.active, reported(times.active_ms)],
        [t.played, reported(times.played_ms)],
        [t.held, times.held_ms !== null && clock(times.held_ms)],
        [t.least, fast && clock(times.least_ms)],
      ]}
    />
  );
}

function Source({ text, flagged }: { text: Shapes["QuotedText"]; flagged: number }) {
  const t = useMessages();
  const { to } = useCampaign();
  if (text.answer === null) return t.machineTheme;
  if (text.answer === flagged) return t.sameDescription;
  return <Link href={to(`/submissions/${text.answer}`)}>{text.song}</Link>;
}

function Quote({ text, source }: { text: Shapes["QuotedText"]; source: ReactNode }) {
  const language = useLanguage();
  return (
    <figure>
      <figcaption className="muted small written">
        {text.question && `${text.question[language]} · `}
        {source}
      </figcaption>
      <p className="written">
        {text.pieces.map((piece, n) =>
          piece.shared ? <mark key={n}>{piece.text}</mark> : piece.text,
        )}
      </p>
    </figure>
  );
}
