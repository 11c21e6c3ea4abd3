import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import type { Statement } from "../../earnings/statements";
import { useCampaign } from "../campaign";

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

export const isDue = (statement: Statement) => !statement.paid_at && statement.payout_minor > 0;

export const payoutOf = (statements: Statement[]) =>
  statements.reduce((sum, statement) => sum + statement.payout_minor, 0);
