import "./work.css";
import { useQuery } from "@tanstack/react-query";
import { lazy } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { api, call } from "../api/client";
import type { HeldTask, Kind } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { useWords, wordFor } from "../i18n/words";
import { useCommands } from "../keys/commands";
import { taskPath } from "../shell/paths";
import { OwnTraining } from "../training/OwnTraining";
import { Button } from "../ui/Button";
import { Badge, ErrorNotice, Loaded, Notice } from "../ui/States";
import { useTitle } from "../ui/title";
import { handedBack } from "./ahead";
import { useArrival } from "./arrival";
import { useMessages } from "./messages";
import { Quota } from "./Quota";
import { Reports } from "./Reports";
import { StandingNotice } from "./StandingNotice";
import { useStart } from "./start";

const REFRESH_MS = 20_000;
/** The server stops counting here. */
const MOST_COUNTED = 1000;
/** It rounds the count of structure tasks down from here. */
const ROUNDED_FROM = 10;

const ReviewPage = lazy(() => import("../training/ReviewPage"));
const RoundPage = lazy(() => import("../training/RoundPage"));

export function WorkHome({ campaign }: { campaign: string }) {
  const [params] = useSearchParams();
  const [answer, round] = ["practice", "round"].map((name) => Number(params.get(name)));
  if (answer) return <ReviewPage key={answer} campaign={campaign} id={answer} />;
  if (round) return <RoundPage campaign={campaign} number={round} />;
  return <Home campaign={campaign} />;
}

function Home({ campaign }: { campaign: string }) {
  const t = useMessages();
  const arrival = useArrival();
  useTitle(t.work);
  const query = useQuery({
    queryKey: ["work", campaign],
    async queryFn() {
      await handedBack();
      const [waiting, mine] = await Promise.all([
        call(api.GET("/api/campaigns/{campaign}/waiting/", { params: { path: { campaign } } })),
        call(api.GET("/api/tasks/mine/")),
      ]);
      return { waiting: waiting.by_kind, held: mine.items };
    },
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  return (
    <div className="page">
      <h1>{t.work}</h1>
      {arrival && <Notice tone="good">{t.submitted(arrival.submitted)}</Notice>}
      <StandingNotice campaign={campaign} />
      <Quota campaign={campaign} />
      <Loaded query={query}>
        {(work) => <Offers campaign={campaign} {...work} onStale={query.refetch} />}
      </Loaded>
      <OwnTraining campaign={campaign} />
      <Reports campaign={campaign} />
    </div>
  );
}

interface OffersProps {
  campaign: string;
  waiting: Record<string, number>;
  held: HeldTask[];
  onStale: () => void;
}

function Offers({ campaign, waiting, held, onStale }: OffersProps) {
  const t = useMessages();
  const { kinds } = useWords();
  const { number, dateTime } = useFormats();
  const [, navigate] = useLocation();
  const start = useStart(campaign, onStale);
  const [resumed] = held;
  const offered = Object.keys(waiting).find((kind) => waiting[kind]);
  useCommands(t.work, {
    start: {
      label: t.start,
      keys: ["Enter"],
      disabled: start.isPending,
      run: () => (resumed ? navigate(taskPath(resumed.id)) : offered && start.mutate(offered)),
    },
  });
  return (
    <>
      {resumed && (
        <section className="stack">
          <h2>{t.held}</h2>
          <ul className="card held-tasks">
            {held.map((task) => (
              <li key={task.id} className="row">
                <Badge tone="accent">{wordFor(kinds, task.kind)}</Badge>
                <strong className="written">{task.song.title || task.song.id}</strong>
                <span className="muted">{task.song.artist}</span>
                {task.campaign !== campaign && <Badge>{task.campaign}</Badge>}
                <span className="muted small push">{t.heldUntil(dateTime(task.expires_at))}</span>
                <Link
                  href={taskPath(task.id)}
                  className={`button ${task === resumed ? "primary" : ""}`}
                >
                  {t.resume}
                  {task === resumed && <kbd aria-hidden>Enter</kbd>}
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
      <section className="stack">
        <h2>{t.waiting}</h2>
        <ErrorNotice error={start.error} />
        {start.isSuccess && !start.data && <Notice tone="warn">{t.taken}</Notice>}
        {!offered && <p className="muted">{t.nothingWaiting}</p>}
        <ul className="offers">
          {Object.entries(waiting).map(([kind, count]) => (
            <li key={kind} className="card" data-kind={kind}>
              <h3>{wordFor(kinds, kind)}</h3>
              <p className="muted">{t.about[kind as Kind]}</p>
              <p className="stat-value figure">
                {number(count)}
                {count >= (kind === "structure" ? ROUNDED_FROM : MOST_COUNTED) && "+"}
              </p>
              <Button
                variant={kind === offered && !resumed ? "primary" : "plain"}
                keys={kind === offered && !resumed ? "Enter" : undefined}
                aria-label={`${t.start}: ${wordFor(kinds, kind)}`}
                disabled={!count}
                busy={start.isPending}
                onClick={() => start.mutate(kind)}
              >
                {t.start}
              </Button>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
