import { useMutation } from "@tanstack/react-query";
import { useEffect, useState, useSyncExternalStore } from "react";
import { useLocation } from "wouter";
import { useMe } from "../account/session";
import { cache } from "../api/cache";
import { api, call } from "../api/client";
import type { HeldTask, Version } from "../api/shapes";
import { forTask, releaseTask, taskQuery } from "../api/tasks";
import { type Answer, Draft } from "../drafts/draft";
import { Effort } from "../drafts/effort";
import { Shelf } from "../drafts/shelf";
import type { Playback } from "../player/playback";
import { campaignPath, taskPath } from "../shell/paths";
import { PRACTICE_KINDS, reviewPath } from "../training/practice";
import { Ahead } from "./ahead";
import type { Arrival } from "./arrival";

export interface TaskProps {
  task: HeldTask;
  version: Version;
  playback: Playback;
}

export type Work<A extends Answer = Answer> = ReturnType<typeof useWork<A>>;

/** One task from opening to its end: the draft, the signals, and the way to the next task. */
export function useWork<A extends Answer>({ task, playback }: TaskProps) {
  const person = useMe().id;
  const [, navigate] = useLocation();
  const practice = Object.values<string>(PRACTICE_KINDS).includes(task.kind);
  const [{ shelf, effort, draft, ahead, visit }] = useState(() => {
    const shelf = new Shelf(person, task);
    const effort = new Effort(task.signals, shelf, playback);
    const draft = new Draft<A>(task, shelf, effort.totals);
    const visit = { open: new AbortController(), ended: false };
    return { shelf, effort, draft, ahead: new Ahead(person, task), visit };
  });
  useEffect(() => {
    const { signal } = visit.open;
    effort.start(signal);
    draft.start(signal);
    if (!practice) ahead.start(playback, signal);
    return () => {
      visit.open.abort();
      if (visit.ended) shelf.clear();
    };
  }, [shelf, effort, draft, ahead, visit, playback, practice]);

  const home = campaignPath(task.campaign);
  /** Runs a request that ends the task. Null if the person has left the page meanwhile. */
  const end = async <T>(request: () => Promise<T>) => {
    draft.pause();
    const reply = await request().catch((error) => {
      if (!visit.open.signal.aborted) draft.resume();
      throw error;
    });
    visit.ended = true;
    return visit.open.signal.aborted ? null : { reply };
  };

  const [sent, setSent] = useState<Partial<A>>();
  const submission = useMutation({
    async mutationFn(given: Partial<A> | Promise<Partial<A>>) {
      const answer = await given;
      setSent(answer);
      const body = { answer, signals: effort.totals() };
      const request = { ...forTask(task.id), body };
      const ended = await end(() => call(api.POST("/api/tasks/{id}/submit/", request)));
      if (!ended) return;
      if (practice) {
        return navigate(reviewPath(task.campaign, ended.reply.answer_id), { replace: true });
      }
      const next = await ahead.take();
      if (next) cache.setQueryData(taskQuery(next.id).queryKey, next);
      const state: Arrival = { submitted: task.song.title || task.song.id };
      navigate(next ? taskPath(next.id) : home, { replace: true, state });
    },
    gcTime: 0,
  });
  const release = useMutation({
    async mutationFn() {
      if (await end(() => releaseTask(task.id))) navigate(home, { replace: true });
    },
    gcTime: 0,
  });

  return {
    task,
    playback,
    shelf,
    draft,
    home,
    answer: useSyncExternalStore(draft.subscribe, () => draft.view).answer,
    change: draft.change,
    submit: submission.mutate,
    submitting: submission.isPending,
    /** The server's refusal of `sent`, the answer as it was then. */
    refusal: submission.error,
    sent,
    release,
  };
}
