import { useQuery } from "@tanstack/react-query";
import { useMe } from "../account/session";
import { cache } from "../api/cache";
import { api, call } from "../api/client";
import type { Shapes } from "../api/shapes";

const REFRESH_MS = 120_000;
const NEVER = "1970-01-01T00:00:00Z";

export interface Unread {
  replies: Shapes["FeedbackRow"][];
  decisions: Shapes["OwnAppeal"][];
}

/** Stands in for the browser's storage where that is switched off. */
const marks = new Map<string, string>();

function readUpTo(key: string): string {
  try {
    return localStorage.getItem(key) ?? marks.get(key) ?? NEVER;
  } catch {
    return marks.get(key) ?? NEVER;
  }
}

/** The replies and decisions that this browser has not shown the person yet. */
export function useUnread(campaign: string) {
  const key = `caimap:news:${useMe().id}:${campaign}`;
  const path = { campaign };
  const query = useQuery({
    queryKey: [key],
    async queryFn(): Promise<Unread> {
      const after = readUpTo(key);
      const [replies, decisions] = await Promise.all([
        call(
          api.GET("/api/campaigns/{campaign}/me/feedback/", {
            params: { path, query: { replied_after: after } },
          }),
        ),
        call(
          api.GET("/api/campaigns/{campaign}/me/appeals/", {
            params: { path, query: { decided_after: after } },
          }),
        ),
      ]);
      return { replies: replies.items, decisions: decisions.items };
    },
    staleTime: REFRESH_MS,
    refetchInterval: REFRESH_MS,
  });
  const markRead = ({ replies, decisions }: Unread) => {
    const times = [
      ...replies.map((one) => one.replied_at),
      ...decisions.map((one) => one.decided_at),
    ];
    const latest = times.sort().at(-1) ?? NEVER;
    marks.set(key, latest);
    try {
      localStorage.setItem(key, latest);
    } catch {
      // The mark lasts as long as the page.
    }
    cache.resetQueries({ queryKey: [key] });
  };
  return { unread: query.data, markRead };
}
