import type { components } from "./schema";

/** Every shape of the API by name: `Shapes["SongRow"]`. */
export type Shapes = components["schemas"];

export type DescriptionAnswer = Shapes["DescriptionAnswer"];
export type FieldAnswer = Shapes["FieldAnswer"];
export type HeldTask = Shapes["HeldTask"];
export type Line = Shapes["Line"];
export type Me = Shapes["Me"];
export type Outcome = Shapes["Outcome"];
export type Place = Shapes["Place"];
export type Question = Shapes["Question"];
export type Role = Shapes["Role"];
export type Ruling = Shapes["Ruling"];
export type Score = Shapes["Score"];
export type Section = Shapes["Section"];
export type Signals = Shapes["Signals"];
export type SongRef = Shapes["SongRef"];
export type StructureAnswer = Shapes["StructureAnswer"];
export type SubmissionDetail = Shapes["SubmissionDetail"];
export type Version = Shapes["Version"];

export type Label = Section["label"];
export type SkipReason = StructureAnswer["skip"][number];
export type Kind =
  | "ruling_appeal"
  | "score_appeal"
  | "structure_practice"
  | "description_practice"
  | "practice_scoring"
  | "calibration"
  | "structure"
  | "arbitration"
  | "audit"
  | "description"
  | "scoring"
  | "ruling_check"
  | "score_check";
