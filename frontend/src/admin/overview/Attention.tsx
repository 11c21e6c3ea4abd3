import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { useWords, wordFor } from "../../i18n/words";
import { Empty, Loaded } from "../../ui/States";
import { useCampaign } from "../campaign";
import { Part } from "../Headings";
import { SongLink } from "../links";
import { REFRESH_MS } from "../progress/live";
import { useMessages } from "./messages";

export function Attention({ progress }: { progress: Shapes["Progress"] }) {
  const t = useMessages();
  const { kinds, roles } = useWords();
  const { campaign, key, to } = useCampaign();
  const blockages = useQuery({
    queryKey: key("blockages"),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/blockages/", { params: { path: { campaign } } })),
    refetchInterval: REFRESH_MS,
  });
  const checks = progress.queues.filter(({ kind }) => kind.endsWith("_check"));
  const setAside = progress.songs.set_aside ?? 0;
  const matters = [
    {
      count: setAside,
      title: t.setAside(setAside),
      href: to("/songs", { phase: "set_aside" }),
    },
    { count: progress.unanswered_feedback, title: t.unanswered, href: to("/feedback") },
    {
      count: progress.suspended_people,
      title: t.suspended(progress.suspended_people),
      href: to("/people", { standing: "suspended" }),
    },
    ...(["for_admin", "open", "in_doubt"] as const).map((show) => ({
      count: progress.appeals[show] ?? 0,
      title: t.appeals[show](progress.appeals[show] ?? 0),
      href: to("/appeals", { show }),
    })),
    {
      count: progress.flagged_people,
      title: t.flagged(progress.flagged_people),
      href: to("/flags"),
    },
    ...Object.entries(progress.failed_trainees).map(([role, count]) => ({
      count,
      title: t.failedTrainees(wordFor(roles, role), count),
      href: to("/training", { role, state: "failed" }),
    })),
    {
      count: progress.new_tags,
      title: t.newTags(progress.new_tags),
      href: to("/lexicon", { state: "new" }),
    },
    ...checks.map(({ kind, waiting }) => ({
      count: waiting,
      title: t.checksWaiting(wordFor(kinds, kind), waiting),
      href: to("/tasks", { kind, state: "waiting" }),
    })),
  ].filter(({ count }) => count > 0);
  return (
    <Part title={t.attention}>
      <div className="card attention">
        {matters.map((matter) => (
          <Matter key={matter.href} {...matter} />
        ))}
        <Loaded query={blockages}>
          {({ items }) =>
            items.length || matters.length ? (
              items.map((one) => <Blockage key={`${one.kind} ${one.role}`} blockage={one} />)
            ) : (
              <Empty>{t.calm}</Empty>
            )
          }
        </Loaded>
      </div>
    </Part>
  );
}

function Matter(props: { count: number; title: string; href: string; children?: ReactNode }) {
  return (
    <div className="matter">
      <Link href={props.href}>
        <strong className="figure">{useFormats().number(props.count)}</strong> {props.title}
      </Link>
      {props.children}
    </div>
  );
}

function Blockage({ blockage }: { blockage: Shapes["Blockage"] }) {
  const t = useMessages();
  const { kinds, roles } = useWords();
  const { to } = useCampaign();
  const { kind, role, reason, count, tasks } = blockage;
  return (
    <Matter
      count={count}
      title={t.blocked(wordFor(kinds, kind), count)}
      href={to("/people", { role })}
    >
      <details>
        <summary className="muted">{t.blockages[reason](roles[role])}</summary>
        <div className="row">
          <span className="muted">{t.takeOrHire}</span>
          {tasks.map((task) => (
            <SongLink key={task.id} song={task.song} />
          ))}
          {count > tasks.length && (
            <Link href={to("/tasks", { kind, state: "waiting" })}>{t.wholeQueue}</Link>
          )}
        </div>
      </details>
    </Matter>
  );
}
