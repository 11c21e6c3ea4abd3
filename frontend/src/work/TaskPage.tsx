import "./work.css";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link } from "wouter";
import { useMe } from "../account/session";
import { cache } from "../api/cache";
import { policyQuery } from "../api/policies";
import { Problem } from "../api/problem";
import type { HeldTask } from "../api/shapes";
import { taskQuery } from "../api/tasks";
import { usePlayback } from "../player/playback";
import { campaignPath } from "../shell/paths";
import { Shell } from "../shell/Shell";
import { Empty, Loaded } from "../ui/States";
import { useMessages } from "./messages";
import { screenQuery } from "./screens";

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
  // The audio starts to load while the screen and the policy do.
  const playback = usePlayback(task.song);
  const policy = useQuery(policyQuery(task.policy_id));
  return (
    <Loaded query={useQuery(screenQuery(task.kind))}>
      {({ Screen }) => (
        <Loaded query={policy}>
          {(version) => <Screen task={task} version={version} playback={playback} />}
        </Loaded>
      )}
    </Loaded>
  );
}
