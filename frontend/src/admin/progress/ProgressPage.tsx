import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, call } from "../../api/client";
import { Empty, Loaded } from "../../ui/States";
import { useCampaign } from "../campaign";
import { PageHead } from "../Headings";
import { sumOf } from "../PhaseCounts";
import { useAdminWords } from "../words";
import { Cost, Headlines, WorkLeft } from "./Forecast";
import { Funnel, GroupWork, Throughput } from "./Funnel";
import { REFRESH_MS } from "./live";
import { useMessages } from "./messages";
import { Records } from "./Records";

export function ProgressPage() {
  const t = useMessages();
  const words = useAdminWords();
  const { campaign, key, to } = useCampaign();
  const query = useQuery({
    queryKey: key("dashboard"),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/dashboard/", { params: { path: { campaign } } })),
    refetchInterval: REFRESH_MS,
  });
  return (
    <>
      <PageHead title={words.pages.progress}>
        {query.data && <span className="muted small">{t.updated(query.dataUpdatedAt)}</span>}
      </PageHead>
      <Loaded query={query}>
        {(board) =>
          sumOf(board.songs) ? (
            <>
              <Headlines board={board} />
              <div className="halves">
                <Throughput days={board.days} today={board.today} />
                <Cost board={board} />
                <Funnel songs={board.songs} />
                <WorkLeft forecast={board.forecast} />
              </div>
              {board.groups.length > 0 && (
                <>
                  <GroupWork groups={board.groups} />
                  <Records />
                </>
              )}
            </>
          ) : (
            <Empty>
              <Link href={to("/import")}>{t.importFirst}</Link>
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
