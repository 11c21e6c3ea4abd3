import { queryOptions } from "@tanstack/react-query";
import { api, call } from "../api/client";
import { REFRESH_MS } from "./practice";

export const reviewQuery = (campaign: string, id: number) =>
  queryOptions({
    queryKey: ["campaign", campaign, "practice", id],
    queryFn: () =>
      call(
        api.GET("/api/campaigns/{campaign}/practice/{id}/", { params: { path: { campaign, id } } }),
      ),
    gcTime: 0,
  });

export const roundQuery = (campaign: string, number: number) =>
  queryOptions({
    queryKey: ["campaign", campaign, "calibration", number],
    queryFn: () =>
      call(
        api.GET("/api/campaigns/{campaign}/calibration/{number}/", {
          params: { path: { campaign, number } },
        }),
      ),
    refetchInterval: REFRESH_MS,
  });

export const loadRounds = (campaign: string, before?: number, limit = 10) =>
  call(
    api.GET("/api/campaigns/{campaign}/calibration/", {
      params: { path: { campaign }, query: { before, limit } },
    }),
  );
