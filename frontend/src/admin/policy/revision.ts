import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { cache, ME } from "../../api/cache";
import { api, call } from "../../api/client";
import { Problem } from "../../api/problem";
import type { Version } from "../../api/shapes";
import { useCampaign } from "../campaign";
import { guardTab, useKept } from "../unfinished";

export function useCurrentPolicy() {
  const { campaign, key } = useCampaign();
  return useQuery({
    queryKey: key("policy"),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/policy/", { params: { path: { campaign } } })),
  });
}

interface Draft<Edits> {
  edits: Edits;
  /** The version under the edits. It moves only when the admin is told that it has. */
  base: Version;
  /** The version that the edits were begun on. */
  origin: Version;
}

export type Revision<Edits> = ReturnType<typeof useRevision<Edits>>;

/** Unsaved edits to the policy, which outlive a refusal, a conflict and a look at another page. */
export function useRevision<Edits>(name: string, current: Version) {
  const { campaign, key } = useCampaign();
  const [draft, setDraft] = useKept<Draft<Edits> | null>(name, () => null);
  const base = draft?.base ?? current;
  const params = { path: { campaign } };
  const show = (version: Version) => {
    cache.setQueryData(key("policy"), version);
    cache.invalidateQueries({ queryKey: ME });
  };
  const saving = useMutation({
    mutationFn: (policy: Record<string, unknown>) =>
      call(
        api.PUT("/api/campaigns/{campaign}/policy/", { params, body: { policy, base: base.id } }),
      ),
    onSuccess: (version) => {
      show(version);
      setDraft(null);
    },
    onError: async (error) => {
      if (!isStale(error)) return;
      const newer = await call(api.GET("/api/campaigns/{campaign}/policy/", { params })).catch(
        () => null,
      );
      if (!newer) return;
      show(newer);
      setDraft((latest) => latest && { ...latest, base: newer });
    },
  });
  const dirty = draft !== null;
  useEffect(() => (dirty ? guardTab() : undefined), [dirty]);
  return {
    base,
    origin: draft?.origin ?? current,
    edits: draft?.edits,
    saving,
    edit: (edits: Edits) => setDraft({ origin: base, ...draft, base, edits }),
    discard() {
      setDraft(null);
      saving.reset();
    },
  };
}

export const isStale = (error: unknown) => error instanceof Problem && error.code === "stale";
