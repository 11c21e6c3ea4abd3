import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { policyQuery } from "../../api/policies";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { useLanguage } from "../../i18n/language";
import { useWords, wordFor } from "../../i18n/words";
import { useMessages as useAnalysisWords } from "../analysis/messages";
import { useCampaign } from "../campaign";
import { useMessages as useFlagWords } from "../flags/messages";
import { PersonLink } from "../links";
import { useMembers } from "../people/members";
import { useMessages } from "./messages";

/** IDs that no page shows, or that have a column of their own. */
const UNSHOWN = ["person", "task", "lot", "statements", "feedback", "invitation", "appeal"];
const MOST_LISTED = 20;

/** An entry's detail in words. What has no words is shown as it is stored. */
export function Detail({ entry }: { entry: Shapes["AuditRow"] }) {
  const t = useMessages();
  const { roles, kinds, skipReasons } = useWords();
  const { stages } = useAnalysisWords();
  const { signals } = useFlagWords();
  const { list, number } = useFormats();
  const { money, policyId, to } = useCampaign();
  const language = useLanguage();
  const questions = useQuery(policyQuery(policyId)).data?.policy.questions ?? [];
  const members = useMembers().data?.items;
  const vocabularies: Record<string, Record<string, string>> = {
    role: roles,
    roles,
    part: { ...kinds, ...roles },
    reasons: skipReasons,
    stage: stages,
    signal: signals,
    dimension: Object.fromEntries(questions.map(({ id, label }) => [id, label[language]])),
    ...t.values,
  };
  const plain = (name: string, value: unknown): string => {
    if (typeof value === "string") return wordFor(vocabularies[name] ?? {}, value) || t.none;
    if (typeof value === "number") return number(value);
    if (!Array.isArray(value)) return value === null ? t.none : JSON.stringify(value);
    if (typeof value[0] === "number") return number(value.length); // IDs
    const shown = list(value.slice(0, MOST_LISTED).map((one) => plain(name, one))) || t.none;
    return value.length > MOST_LISTED ? `${shown} … (${number(value.length)})` : shown;
  };
  const fact = (name: string, value: unknown): ReactNode => {
    const partner = name === "partner" && members?.find(({ person }) => person.id === value);
    if (partner) return <PersonLink person={partner.person} />;
    if (name === "amount_minor") return money(Number(value));
    if (name === "answer") return <Link href={to(`/submissions/${value}`)}>{`#${value}`}</Link>;
    if (name === "period") {
      const whose = entry.subject ? { person: `${entry.subject.id}` } : undefined;
      return <Link href={to(`/pay/${value}`, whose)}>{t.period(Number(value))}</Link>;
    }
    return plain(name, value);
  };
  return (
    <ul className="audit-detail">
      {Object.entries(entry.detail)
        .filter(([name]) => !UNSHOWN.includes(name))
        .map(([name, value]) => (
          <li key={name} className="written">
            <span className="muted">{wordFor(t.facts, name)}</span> {fact(name, value)}
          </li>
        ))}
    </ul>
  );
}
