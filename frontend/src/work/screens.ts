import { queryOptions } from "@tanstack/react-query";
import type { ComponentType } from "react";
import type { Kind } from "../api/shapes";
import { StructureTask } from "../structure/StructureTask";
import type { TaskProps } from "./work";

type Load = () => Promise<ComponentType<TaskProps>>;

const ruling: Load = async () => (await import("../ruling/RulingTask")).RulingTask;
const scoring: Load = async () => (await import("../scoring/ScoringTask")).ScoringTask;
const SCREENS: Record<Kind, Load> = {
  structure: async () => StructureTask,
  arbitration: ruling,
  audit: ruling,
  ruling_check: ruling,
  description: async () => (await import("../description/DescriptionTask")).DescriptionTask,
  scoring,
  score_check: scoring,
  ruling_appeal: ruling,
  score_appeal: scoring,
  structure_practice: async () => StructureTask,
  description_practice: async () =>
    (await import("../description/DescriptionTask")).DescriptionTask,
  practice_scoring: scoring,
  calibration: scoring,
};

/** A query and not `lazy`, since React holds back what follows a suspense by 300 ms. */
export const screenQuery = (kind: string) =>
  queryOptions({
    queryKey: ["screen", kind],
    queryFn: async () => ({ Screen: await SCREENS[kind as Kind]() }),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: Number.POSITIVE_INFINITY,
  });
