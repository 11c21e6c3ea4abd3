import { queryOptions } from "@tanstack/react-query";
import { api, call } from "./client";

/** A version of a campaign's policy. It never changes. */
export const policyQuery = (id: number) =>
  queryOptions({
    queryKey: ["policy-version", id],
    queryFn: () => call(api.GET("/api/policies/{id}/", { params: { path: { id } } })),
    staleTime: Number.POSITIVE_INFINITY,
  });
