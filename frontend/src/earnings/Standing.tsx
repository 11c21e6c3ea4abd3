import "./earnings.css";
import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { useWords } from "../i18n/words";
import { Badge, Loaded, Notice } from "../ui/States";
import { type Outlook, type Policy, useOutlook, useSituation } from "./outlook";
import { useStandingWords } from "./standingWords";

type Status = Shapes["Standing"]["status"];

const TONES = { good: "good", warned: "warn", suspended: "bad" } as const;

/** So that it never shows a threshold that was missed. */
const roundedDown = (part: number, whole = 1) => Math.floor((100 * part) / whole) / 100;

export function StandingBadge({ status }: { status: Status }) {
  return <Badge tone={TONES[status]}>{useWords().standings[status]}</Badge>;
}

/** Such as "95% (19/20)". */
export function PassRate({ judged, passed }: { judged: number; passed: number }) {
  const { percent } = useFormats();
  if (!judged) return <span className="muted">–</span>;
  return (
    <>
      {percent(roundedDown(passed, judged))}{" "}
      <span className="muted small">
        ({passed}/{judged})
      </span>
    </>
  );
}

export function Standing(props: { campaign: string; standing: Shapes["Standing"] }) {
  const t = useStandingWords();
  const { percent } = useFormats();
  const { query, policy } = useOutlook(props.campaign);
  const { status, judged, passed } = query.data ?? props.standing;
  return (
    <section className="card stack standing" aria-label={t.standing}>
      <div className="row">
        <h2>{t.standing}</h2>
        <StandingBadge status={status} />
        <span>
          {judged ? t.record(passed, judged, percent(roundedDown(passed, judged))) : t.noRecord}
        </span>
      </div>
      <Loaded query={query}>
        {(outlook) =>
          policy && (
            <>
              <Situation outlook={outlook} policy={policy} />
              {outlook.period.judged > 0 && <ThisPeriod outlook={outlook} policy={policy} />}
              <Rules outlook={outlook} policy={policy} />
            </>
          )
        }
      </Loaded>
    </section>
  );
}

interface Props {
  outlook: Outlook;
  policy: Policy;
}

function Situation({ outlook, policy }: Props) {
  const t = useStandingWords();
  const facts = useSituation()(outlook, policy);
  const { status, cause, judged } = outlook;
  if (status === "good") return judged > 0 && facts && <p>{facts}</p>;
  const suspended = status === "suspended";
  const byVerdicts = cause !== "admin";
  const appealable = byVerdicts && policy.appeals.days > 0;
  const remedies = [
    suspended && t.stillPaid,
    byVerdicts && t.readWhy,
    appealable && t.mayAppeal(policy.appeals.days),
    appealable && suspended && t.appealLifts,
  ];
  return (
    <>
      <Notice tone={TONES[status]}>{facts}</Notice>
      <p>{t.prose(...remedies)}</p>
    </>
  );
}

function ThisPeriod({ outlook, policy: { pay } }: Props) {
  const t = useStandingWords();
  const { money } = useFormats();
  const { judged, passed, adjustment_minor } = outlook.period;
  const { passes_to_bonus, passes_to_no_penalty } = outlook;
  const sum = money(Math.abs(adjustment_minor), pay.currency);
  const working = outlook.status !== "suspended";
  let heading = [t.neither, working && !!passes_to_bonus && t.toBonus(passes_to_bonus)];
  if (judged < pay.bonus_min_judged) heading = [t.tooFew(pay.bonus_min_judged - judged)];
  else if (adjustment_minor > 0) heading = [t.bonus(sum)];
  else if (adjustment_minor < 0) {
    heading = [
      t.penalty(sum),
      working && !!passes_to_no_penalty && t.outOfPenalty(passes_to_no_penalty),
    ];
  }
  return <p>{t.prose(t.periodRecord(passed, judged), ...heading)}</p>;
}

function Rules({ outlook, policy: { pay, standing } }: Props) {
  const t = useStandingWords();
  const { percent } = useFormats();
  return (
    <details>
      <summary>{t.howItCounts}</summary>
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
          )}{" "}
          {outlook.passed < outlook.judged && t.allowance(percent(roundedDown(outlook.upper)))}
        </li>
        <li>{t.unreadRule}</li>
        <li>{t.debtRule}</li>
      </ul>
    </details>
  );
}
