import "./earnings.css";
import { useQuery } from "@tanstack/react-query";
import { usePlace } from "../account/session";
import { policyQuery } from "../api/policies";
import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { useWords } from "../i18n/words";
import { Badge, Loaded } from "../ui/States";
import { useMessages } from "./messages";

type Status = Shapes["Standing"]["status"];

const TONES = { good: "good", warned: "warn", suspended: "bad" } as const;

export function StandingBadge({ status }: { status: Status }) {
  return <Badge tone={TONES[status]}>{useWords().standings[status]}</Badge>;
}

/** Such as "95% (19/20)". Rounded down, so that it never shows a threshold that was missed. */
export function PassRate({ judged, passed }: { judged: number; passed: number }) {
  const { percent } = useFormats();
  if (!judged) return <span className="muted">–</span>;
  return (
    <>
      {percent(Math.floor((100 * passed) / judged) / 100)}{" "}
      <span className="muted small">
        ({passed}/{judged})
      </span>
    </>
  );
}

export function Standing(props: { campaign: string; standing: Shapes["Standing"] }) {
  const t = useMessages();
  const place = usePlace(props.campaign);
  const { status, judged, passed } = props.standing;
  return (
    <section className="card stack standing" aria-label={t.standing}>
      <div className="row">
        <h2>{t.standing}</h2>
        <StandingBadge status={status} />
        <span>{judged ? t.record(passed, judged) : t.noRecord}</span>
      </div>
      {status !== "good" && <p>{t[status]}</p>}
      <details>
        <summary>{t.howItCounts}</summary>
        {place && <StandingRules policyId={place.policy_id} />}
      </details>
    </section>
  );
}

function StandingRules({ policyId }: { policyId: number }) {
  const t = useMessages();
  const { percent } = useFormats();
  return (
    <Loaded query={useQuery(policyQuery(policyId))}>
      {({ policy: { pay, standing } }) => (
        <ul>
          <li>{t.countedRule}</li>
          <li>
            {t.bonusRule(pay.bonus_min_judged, percent(pay.bonus_from), percent(pay.bonus_share))}{" "}
            {t.penaltyRule(percent(pay.penalty_below), percent(pay.penalty_share))}
          </li>
          <li>
            {t.warningRule(
              standing.window,
              standing.min_judged,
              percent(standing.warn_below),
              percent(standing.suspend_below),
            )}
          </li>
          <li>{t.debtRule}</li>
        </ul>
      )}
    </Loaded>
  );
}
