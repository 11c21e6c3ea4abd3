import { type QueryKey, useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "./Button";
import { useMessages } from "./messages";
import { Empty, ErrorNotice, Loading } from "./States";

interface Props<T> {
  queryKey: QueryKey;
  /** Fetches the page after the cursor `before`. */
  load: (before: number | undefined) => Promise<{ items: T[]; next: number | null }>;
  /** In ms, for a list that keeps itself up to date. */
  refetchInterval?: number;
  empty: ReactNode;
  children: (items: T[]) => ReactNode;
}

export function PagedList<T>({ queryKey, load, refetchInterval, empty, children }: Props<T>) {
  const t = useMessages();
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => load(pageParam),
    refetchInterval,
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => page.next ?? undefined,
  });
  if (query.isPending) return <Loading />;
  const items = query.data?.pages.flatMap((page) => page.items);
  return (
    <div className="stack">
      {items && (items.length ? children(items) : <Empty>{empty}</Empty>)}
      <ErrorNotice error={query.error} onRetry={() => query.refetch()} />
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          {t.more}
        </Button>
      )}
    </div>
  );
}
