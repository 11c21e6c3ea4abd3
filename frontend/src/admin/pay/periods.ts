import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import type { Figures, Statement } from "../../earnings/statements";
import { useCampaign } from "../campaign";

export function usePeriods() {
  const { campaign, key } = useCampaign();
  return useQuery({
    queryKey: key("periods"),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/periods/", { params: { path: { campaign } } })),
  });
}

export function useStatements(number: number) {
  const { campaign, key } = useCampaign();
  return useQuery({
    queryKey: key("period", number),
    queryFn: () =>
      call(
        api.GET("/api/campaigns/{campaign}/periods/{number}/", {
          params: { path: { campaign, number } },
        }),
      ),
  });
}

/** It holds still while the admin reads it, since the period closes on what they read. */
export function usePreview() {
  const { campaign, key } = useCampaign();
  return useQuery({
    queryKey: key("period-preview"),
    queryFn: () =>
      call(
        api.GET("/api/campaigns/{campaign}/periods/preview/", { params: { path: { campaign } } }),
      ),
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    gcTime: 0,
  });
}

export const isDue = (statement: Statement) => !statement.paid_at && statement.payout_minor > 0;

export const lacksPayee = (row: Figures) => !row.has_payee && row.payout_minor > 0;

export const sumOf = <T>(rows: T[], amount: (row: T) => number) =>
  rows.reduce((sum, row) => sum + amount(row), 0);

export const payoutOf = (rows: Figures[]) => sumOf(rows, (row) => row.payout_minor);
