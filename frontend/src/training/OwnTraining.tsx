import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { usePlace } from "../account/session";
import { api, call } from "../api/client";
import type { Shapes } from "../api/shapes";
import { REFRESH_MS } from "./practice";

const PracticeCard = lazy(() => import("./PracticeCard"));
const OwnRounds = lazy(() => import("./OwnRounds"));

const RESULT_SHOWN_MS = 7 * 24 * 3600_000;

const isNews = ({ gated, state, ended_at }: Shapes["Practice"]) =>
  gated || (state !== "excused" && Date.now() - Date.parse(ended_at ?? "") < RESULT_SHOWN_MS);

/** A person's practice and calibration. Whoever has neither loads none of their screens. */
export function OwnTraining({ campaign }: { campaign: string }) {
  const inspector = usePlace(campaign)?.roles.includes("inspector");
  const { data } = useQuery({
    queryKey: ["work", campaign, "practice"],
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/me/practice/", { params: { path: { campaign } } })),
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  return (
    <Suspense>
      {data?.items.filter(isNews).map((practice) => (
        <PracticeCard key={practice.role} campaign={campaign} practice={practice} />
      ))}
      {inspector && <OwnRounds campaign={campaign} />}
    </Suspense>
  );
}
