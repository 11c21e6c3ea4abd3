import type { Shapes } from "../../api/shapes";
import { inUnits, minorDigits } from "../currency";

type Policy = Shapes["Policy"];
type Table = Exclude<keyof Policy, "questions">;

/** Such as `lots.size`, which is also how a refusal names it. */
export type Path = { [T in Table]: `${T}.${keyof Policy[T] & string}` }[Table];

export type Unit =
  | "count"
  | "hours"
  | "seconds"
  | "ms"
  | "points"
  | "share"
  | "money"
  | "timesBase"
  | "currency"
  | "groups";

/** Every setting with its unit, under the heading that it is shown under. */
export const SECTIONS = {
  pay: {
    "pay.currency": "currency",
    "pay.budget_minor": "money",
    "pay.base_minor": "money",
    "pay.right_b": "timesBase",
    "pay.wrong_b": "timesBase",
    "pay.too_hard_b": "timesBase",
    "pay.skip_minor": "money",
    "pay.amateur_minor": "money",
    "pay.professional_minor": "money",
  },
  inspectorPay: {
    "pay.choice_b": "timesBase",
    "pay.correction_b": "timesBase",
    "pay.too_hard_ruling_b": "timesBase",
    "pay.wrong_skips_b": "timesBase",
    "pay.skip_ruling_minor": "money",
    "pay.reasons_ruling_minor": "money",
    "pay.audit_b": "timesBase",
    "pay.scoring_minor": "money",
    "pay.appeal_minor": "money",
  },
  bonus: {
    "pay.bonus_from": "share",
    "pay.bonus_share": "share",
    "pay.penalty_below": "share",
    "pay.penalty_share": "share",
    "pay.bonus_min_judged": "count",
  },
  tasks: {
    "tasks.max_held": "count",
    "tasks.lease_hours": "hours",
    "tasks.max_releases": "count",
    "tasks.max_rejections": "count",
    "tasks.daily_quota": "count",
  },
  structure: {
    "structure.time_tolerance_ms": "ms",
    "structure.right_share": "share",
    "structure.audit_share": "share",
    "structure.idle_audit_share": "share",
    "structure.rhyme_groups": "groups",
  },
  description: {
    "description.write_after_seconds": "seconds",
    "description.max_tags": "count",
    "description.max_tag_chars": "count",
    "description.max_chars": "count",
  },
  lots: {
    "lots.size": "count",
    "lots.sample_share": "share",
    "lots.idle_hours": "hours",
    "lots.max_hours": "hours",
    "lots.pass_score": "points",
  },
  standing: {
    "standing.window": "count",
    "standing.min_judged": "count",
    "standing.warn_below": "share",
    "standing.suspend_below": "share",
    "standing.unread_limit": "count",
    "standing.spot_check_share": "share",
  },
  training: {
    "training.songs": "count",
    "training.pass_share": "share",
    "training.sample_share": "share",
    "training.calibration_size": "count",
    "training.calibration_gap": "points",
  },
  gold: { "gold.share": "share", "gold.planted_share": "share" },
  flags: { "flags.fast_below": "share", "flags.alike_from": "share" },
  appeals: { "appeals.days": "count", "appeals.max_open": "count" },
} as const satisfies Record<string, Partial<Record<Path, Unit>>>;

export type Section = keyof typeof SECTIONS;
type Shown = { [S in Section]: keyof (typeof SECTIONS)[S] }[Section];

/** This stops compiling when the policy gains a setting that no section shows. */
export const UNITS: Record<Path, Unit> = Object.assign({}, ...Object.values(SECTIONS)) as Record<
  Shown,
  Unit
>;

/** What has been typed over the settings. */
export type Edits = Partial<Record<Path, string>>;

export type Mistake = "number" | "percent" | "decimals";
type Reading = { value: unknown; mistake?: undefined } | { value?: undefined; mistake: Mistake };

const split = (path: Path) => path.split(".") as [Table, string];

/** Drops the noise of binary fractions: 0.07 × 100 is 7.000000000000001. */
const tidy = (value: number) => Number(value.toPrecision(12));

/** A setting as the admin reads it: shares in per cent, money in currency units. */
export function shown(policy: Policy, path: Path, currency: string): string {
  const [table, name] = split(path);
  const value = (policy[table] as Record<string, unknown>)[name];
  switch (UNITS[path]) {
    case "share":
      return `${tidy((value as number) * 100)}`;
    case "money":
      return inUnits(value as number, currency);
    case "groups":
      return (value as string[][]).map((group) => group.join(" ")).join(", ");
    default:
      return `${value}`;
  }
}

/** The reverse of `shown`. It checks only what the server would refuse in other units. */
export function read(path: Path, typed: string, currency: string): Reading {
  // A Chinese keyboard types full-width digits and commas, 。 for a point, and v for ü.
  const text = typed.normalize("NFKC").trim();
  const unit = UNITS[path];
  if (unit === "currency") return { value: text.toUpperCase() };
  if (unit === "groups") {
    const groups = text
      .toLowerCase()
      .replaceAll("v", "ü")
      .split(/[,;、\n]/);
    return { value: groups.map((group) => group.match(/\S+/g)).filter(Boolean) };
  }
  const digits = text.replace("。", ".");
  if (!/^-?(\d+\.?\d*|\.\d+)$/.test(digits)) return { mistake: "number" };
  const number = Number(digits);
  if (unit === "share") {
    return number < 0 || number > 100 ? { mistake: "percent" } : { value: tidy(number / 100) };
  }
  if (unit !== "money") return { value: number };
  const minor = tidy(number * 10 ** minorDigits(currency));
  return Number.isInteger(minor) ? { value: minor } : { mistake: "decimals" };
}

/** The currency that amounts are typed in: the edited one, once it is a whole code. */
export function currencyOf(policy: Policy, edits: Edits): string {
  const typed = `${read("pay.currency", edits["pay.currency"] ?? "", policy.pay.currency).value}`;
  return /^[A-Z]{3}$/.test(typed) ? typed : policy.pay.currency;
}

/** Only what was edited, so that another admin's changes stand. Null if any cannot be read. */
export function changesOf(edits: Edits, currency: string) {
  const changes: Partial<Record<Table, Record<string, unknown>>> = {};
  for (const [path, text] of Object.entries(edits) as [Path, string][]) {
    const { value, mistake } = read(path, text, currency);
    if (mistake) return null;
    const [table, name] = split(path);
    changes[table] = { ...changes[table], [name]: value };
  }
  return changes;
}

export function differences(before: Policy, after: Policy): Path[] {
  const { currency } = after.pay;
  const paths = Object.keys(UNITS) as Path[];
  return paths.filter((path) => shown(before, path, currency) !== shown(after, path, currency));
}
