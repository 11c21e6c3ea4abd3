import "./overview.css";
import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useWords, wordFor } from "../../i18n/words";
import { Badge, Loaded } from "../../ui/States";
import { Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { PageHead, Part } from "../Headings";
import { CountLink, PassRateLink, useWorkHref } from "../links";
import { PhaseCounts, sumOf } from "../PhaseCounts";
import { useGroupName } from "../people/members";
import { REAL_WORK } from "../progress/kinds";
import { REFRESH_MS } from "../progress/live";
import { useAdminWords } from "../words";
import { Attention } from "./Attention";
import { useMessages } from "./messages";

export function OverviewPage() {
  const words = useAdminWords();
  const { campaign, key, to } = useCampaign();
  const query = useQuery({
    queryKey: key("progress"),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/progress/", { params: { path: { campaign } } })),
    refetchInterval: REFRESH_MS,
  });
  return (
    <>
      <PageHead title={words.pages.overview} />
      <Loaded query={query}>
        {(progress) => {
          const songs = sumOf(progress.songs);
          const staffed = progress.groups.reduce((sum, group) => sum + group.people, 0) > 1;
          const starting = !songs || (!staffed && progress.songs.done !== songs);
          return (
            <>
              {starting && <FirstSteps imported={songs > 0} staffed={staffed} />}
              {songs > 0 && (
                <>
                  <Part card title={words.songCount(songs)}>
                    <PhaseCounts
                      songs={progress.songs}
                      hrefOf={(phase) => to("/songs", { phase })}
                    />
                  </Part>
                  <div className="halves">
                    <Attention progress={progress} />
                    <Queues queues={progress.queues} />
                  </div>
                  <Groups groups={progress.groups} />
                </>
              )}
            </>
          );
        }}
      </Loaded>
    </>
  );
}

function FirstSteps({ imported, staffed }: { imported: boolean; staffed: boolean }) {
  const t = useMessages();
  const { to } = useCampaign();
  const done = { policy: false, questionnaire: false, import: imported, people: staffed };
  return (
    <Part card title={t.firstSteps}>
      <ol className="first-steps">
        {(Object.keys(done) as (keyof typeof done)[]).map((page) => (
          <li key={page}>
            <Link href={to(`/${page}`)}>{t.steps[page].name}</Link>{" "}
            {done[page] && <Badge tone="good">{t.done}</Badge>}
            <p className="muted">{t.steps[page].why}</p>
          </li>
        ))}
      </ol>
    </Part>
  );
}

function Queues({ queues }: { queues: Shapes["Queue"][] }) {
  const t = useMessages();
  const words = useAdminWords();
  const { kinds } = useWords();
  const { to } = useCampaign();
  const workHref = useWorkHref();
  return (
    <Part title={t.queues}>
      <Table
        label={t.queues}
        rows={queues}
        rowKey={(row) => row.kind}
        columns={[
          { header: words.kind, cell: (row) => wordFor(kinds, row.kind) },
          ...(["waiting", "held"] as const).map((state) => ({
            header: words[state],
            numeric: true,
            cell: (row: Shapes["Queue"]) => (
              <CountLink count={row[state]} href={to("/tasks", { kind: row.kind, state })} />
            ),
          })),
          {
            header: t.done,
            numeric: true,
            cell: ({ done, kind }) => (
              <CountLink count={done} href={workHref({ kind, ...REAL_WORK })} />
            ),
          },
        ]}
      />
    </Part>
  );
}

function Groups({ groups }: { groups: Shapes["GroupProgress"][] }) {
  const t = useMessages();
  const words = useAdminWords();
  const { money, to } = useCampaign();
  const workHref = useWorkHref();
  const groupName = useGroupName();
  return (
    <Part title={t.groups}>
      <Table<Shapes["GroupProgress"]>
        label={t.groups}
        rows={groups}
        rowKey={(row) => row.group}
        columns={[
          { header: words.group, cell: (row) => groupName(row.group) },
          {
            header: t.people,
            numeric: true,
            cell: ({ people, group }) => (
              <CountLink count={people} href={to("/people", { group })} />
            ),
          },
          {
            header: t.submitted,
            numeric: true,
            cell: ({ output, group }) => (
              <CountLink count={sumOf(output.submitted)} href={workHref({ group })} />
            ),
          },
          {
            header: t.passRate,
            numeric: true,
            cell: ({ output, group }) => <PassRateLink {...output} of={{ group }} />,
          },
          {
            header: t.overturned,
            numeric: true,
            cell: ({ output, group }) => (
              <CountLink
                count={output.overturned}
                href={workHref({ group, outcome: "overturned" })}
              />
            ),
          },
          {
            header: t.pay,
            numeric: true,
            cell: ({ output, group }) => (
              <Link href={workHref({ group })}>
                {money(output.earned_minor - output.extra_minor)}
              </Link>
            ),
          },
        ]}
      />
    </Part>
  );
}
