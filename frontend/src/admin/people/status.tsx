import { useFormats } from "../../i18n/formats";
import { useWords } from "../../i18n/words";
import { Badge, type Tone } from "../../ui/States";
import { type Member, standingOf, useMembers } from "./members";
import { useMessages } from "./messages";

const TONES = {
  good: "good",
  trainee: "accent",
  warned: "warn",
  suspended: "bad",
  no_password: "neutral",
  no_payee: "neutral",
  deactivated: "neutral",
  erased: "neutral",
} satisfies Record<string, Tone>;

export type Status = keyof typeof TONES;

export function useStatusNames(): Record<Status, string> {
  return { ...useWords().standings, ...useMessages().statuses };
}

const isPaid = ({ roles }: Member) => roles.some((r) => r !== "admin" && r !== "researcher");

/** All that hold. Someone who has left may still be owed pay, and so need payee details. */
export function statusesOf(member: Member): Status[] {
  if (member.erased) return ["erased"];
  const found: Status[] = [];
  const standing = standingOf(member);
  if (!member.active) found.push("deactivated");
  else {
    if (standing !== "good") found.push(standing);
    if (member.trainee.length) found.push("trainee");
    if (!member.has_password) found.push("no_password");
    if (!found.length) found.push("good");
  }
  const earning = member.output.earned_minor > 0 || (member.active && isPaid(member));
  return earning && !member.has_payee ? [...found, "no_payee"] : found;
}

export function StatusOf({ member }: { member: Member }) {
  const names = useStatusNames();
  // Missing payee details matter only once there is something to pay.
  const shown = statusesOf(member).filter(
    (s) => s !== "no_payee" || member.output.earned_minor > 0,
  );
  return (
    <div className="row statuses">
      {shown.map((status) => (
        <Badge key={status} tone={TONES[status]}>
          {names[status]}
        </Badge>
      ))}
    </div>
  );
}

export function RolesOf({ member }: { member: Member }) {
  const t = useMessages();
  const { roles } = useWords();
  const { list } = useFormats();
  return list(member.roles.map((role) => roles[role])) || t.noRole;
}

/** The policy's quota is muted, and a person's own is not. */
export function QuotaOf({ member: { daily_quota } }: { member: Member }) {
  const t = useMessages();
  const usual = useMembers().data?.daily_quota;
  if (daily_quota === null) return <span className="muted">{usual || "–"}</span>;
  return daily_quota || t.noLimit;
}
