import type { Kind } from "../../api/shapes";
import type { Ink } from "../charts/Plot";

/** The work that moves songs on, in its order. */
export const INKS = {
  structure: "blue",
  arbitration: "purple",
  audit: "grey",
  description: "teal",
  scoring: "amber",
} satisfies Partial<Record<Kind, Ink>>;

export const KINDS = Object.keys(INKS) as (keyof typeof INKS)[];

/** Gold tasks and imported answers are no progress of anyone's. */
export const REAL_WORK = { gold: false, imported: false };
