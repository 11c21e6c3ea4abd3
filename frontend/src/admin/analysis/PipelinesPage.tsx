import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { wordFor } from "../../i18n/words";
import { PagedList } from "../../ui/PagedList";
import { Badge, ErrorNotice, Loaded, Notice } from "../../ui/States";
import { Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { Facts } from "../Facts";
import { PageHead, Part } from "../Headings";
import { SongLink } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { outlookOf } from "./outlook";
import { REFRESH_MS, Report, Trouble } from "./StageState";
import { Stages } from "./Stages";

export function PipelinesPage() {
  const t = useMessages();
  const { list } = useFormats();
  const { campaign, key } = useCampaign();
  const query = useQuery({
    queryKey: key("pipelines"),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/pipelines/", { params: { path: { campaign } } })),
    refetchInterval: REFRESH_MS,
  });
  return (
    <>
      <PageHead title={useAdminWords().pages.pipelines} />
      {query.isRefetchError && <ErrorNotice error={query.error} />}
      <Loaded query={query}>
        {(overview) => {
          const { workers } = overview;
          const stages = overview.stages.map((stage) => outlookOf(stage, overview));
          const unable = stages.filter(({ state }) => state === "unable");
          return (
            <>
              {!workers.some(({ present }) => present) && (
                <Remedy
                  of={t.noWorker}
                  advice={t.startOne}
                  command="caimap worker --queues analysis"
                />
              )}
              {unable.length > 0 && (
                <Remedy
                  of={t.cannotRun(list(unable.map(({ stage }) => t.stages[stage])))}
                  advice={t.mend}
                  command="caimap doctor --download"
                />
              )}
              <Stages stages={stages} />
              {workers.length > 0 && (
                <Part title={t.workers}>
                  {workers.map((worker) => (
                    <Worker key={worker.name} worker={worker} />
                  ))}
                </Part>
              )}
              <Failures />
            </>
          );
        }}
      </Loaded>
    </>
  );
}

function Remedy({ of, advice, command }: { of: string; advice: string; command: string }) {
  return (
    <Notice tone="warn">
      <div>
        <p>
          <strong>{of}</strong> {useMessages().notHeldUp}
        </p>
        {advice} <code className="command">{command}</code>
      </div>
    </Notice>
  );
}

function Worker({ worker }: { worker: Shapes["Worker"] }) {
  const t = useMessages();
  const { dateTime } = useFormats();
  const { name, present, busy_with, models, problems } = worker;
  const stages = Object.entries(t.stages);
  return (
    <article className="card stack" aria-label={name}>
      <header className="row">
        <h3 className="written">{name}</h3>
        <Badge tone={!present ? "warn" : busy_with ? "accent" : "neutral"}>
          {!present ? t.gone : busy_with ? t.busyWith(wordFor(t.stages, busy_with)) : t.idle}
        </Badge>
        <span className="muted small push">{t.lastSeen(dateTime(worker.seen_at))}</span>
      </header>
      {!present && <p>{t.goneAdvice}</p>}
      <Facts facts={stages.map(([stage, label]) => [label, models[stage]])} />
      {stages.map(
        ([stage, label]) =>
          problems[stage] && (
            <Trouble key={stage} headline={t.problem(label)} text={problems[stage]} />
          ),
      )}
    </article>
  );
}

function Failures() {
  const t = useMessages();
  const words = useAdminWords();
  const { dateTime } = useFormats();
  const { campaign, key } = useCampaign();
  return (
    <Part title={t.failures}>
      <PagedList
        queryKey={key("analysis-failures")}
        refetchInterval={REFRESH_MS}
        load={(before) =>
          call(
            api.GET("/api/campaigns/{campaign}/pipelines/failures/", {
              params: { path: { campaign }, query: { before, limit: 20 } },
            }),
          )
        }
        empty={t.noFailures}
      >
        {(failures) => (
          <Table
            label={t.failures}
            rows={failures}
            rowKey={({ song, stage }) => `${song.number} ${stage}`}
            columns={[
              { header: words.song, cell: ({ song }) => <SongLink song={song} /> },
              {
                header: t.stage,
                cell: ({ stage }) => <span className="whole">{t.stages[stage]}</span>,
              },
              { header: t.error, cell: ({ error }) => <Report text={error} /> },
              { header: t.failedAt, numeric: true, cell: (row) => dateTime(row.finished_at) },
            ]}
          />
        )}
      </PagedList>
    </Part>
  );
}
