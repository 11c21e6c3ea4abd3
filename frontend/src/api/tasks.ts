import { queryOptions } from "@tanstack/react-query";
import { api, call } from "./client";
import type { HeldTask } from "./shapes";

export const forTask = (id: number) => ({ params: { path: { id } } });

export const fetchTask = (id: number) => call(api.GET("/api/tasks/{id}/", forTask(id)));

/** Read once for each visit: from then on, the draft is ahead of the server. */
export const taskQuery = (id: number) =>
  queryOptions({
    queryKey: ["task", id],
    queryFn: () => fetchTask(id),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 10_000,
  });

/** Undefined if there is no work. */
export const claimTask = (campaign: string, kind: string): Promise<HeldTask | undefined> =>
  call(api.POST("/api/tasks/claim/", { body: { campaign, kind } }));

export const releaseTask = (id: number, unseen = false) =>
  call(api.POST("/api/tasks/{id}/release/", { ...forTask(id), body: { unseen }, keepalive: true }));
