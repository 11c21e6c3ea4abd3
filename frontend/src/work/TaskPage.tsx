import "./work.css";
import { useQuery } from "@tanstack/react-query";
import { type ComponentType, useEffect } from "react";
import { Link } from "wouter";
import { useMe } from "../account/session";
import { cache } from "../api/cache";
import { policyQuery } from "../api/policies";
import { Problem } from "../api/problem";
import type { HeldTask, Kind } from "../api/shapes";
import { taskQuery } from "../api/tasks";
import { DescriptionTask } from "../description/DescriptionTask";
import { usePlayback } from "../player/playback";
import { RulingTask } from "../ruling/RulingTask";
import { ScoringTask } from "../scoring/ScoringTask";
import { campaignPath } from "../shell/paths";
import { Shell } from "../shell/Shell";
import { StructureTask } from "../structure/StructureTask";
import { Empty, Loaded } from "../ui/States";
import { useMessages } from "./messages";
import type { TaskProps } from "./work";

const SCREENS: Record<Kind, ComponentType<TaskProps>> = {
  structure: StructureTask,
  arbitration: RulingTask,
  audit: RulingTask,
  ruling_check: RulingTask,
  description: DescriptionTask,
  scoring: ScoringTask,
  score_check: ScoringTask,
};

export function TaskPage({ id }: { id: number }) {
  const t = useMessages();
  const query = useQuery(taskQuery(id));
  const { memberships } = useMe();
  const place = memberships.find((one) => one.campaign === query.data?.campaign) ?? memberships[0];
  useEffect(() => () => cache.removeQueries({ queryKey: taskQuery(id).queryKey }), [id]);
  const { error } = query;
  return (
    <Shell place={place} page="work">
      {error instanceof Problem && !error.passing && !query.data ? (
        <Empty>
          <p>{error.status === 404 ? t.noSuchTask : error.detail}</p>
          <Link href={place ? campaignPath(place.campaign) : "/"}>{t.back}</Link>
        </Empty>
      ) : (
        <Loaded query={query}>{(task) => <OpenTask key={task.id} task={task} />}</Loaded>
      )}
    </Shell>
  );
}

function OpenTask({ task }: { task: HeldTask }) {
  // The audio starts to load while the policy does.
  const playback = usePlayback(task.song);
  const Screen = SCREENS[task.kind as Kind];
  return (
    <Loaded query={useQuery(policyQuery(task.policy_id))}>
      {(version) => <Screen task={task} version={version} playback={playback} />}
    </Loaded>
  );
}
