import { api, call } from "../api/client";
import { Problem } from "../api/problem";
import type { HeldTask, Signals } from "../api/shapes";
import { fetchTask, forTask } from "../api/tasks";
import type { Shelf } from "./shelf";

export type Answer = Record<string, unknown>;

export type DraftState =
  | "untouched"
  | "saving"
  | "saved"
  /** The server has not taken it, but the browser has. */
  | "local"
  /** Neither has. */
  | "unsaved"
  /** Another window saved first. */
  | "stale"
  /** The task was submitted, or has gone to someone else. */
  | "lost";

interface Unsaved<A> {
  answer: A;
  revision: number;
  sent: A | undefined;
}

const PAUSE_MS = 700;
const RETRY_MS = 5_000;
const TIMEOUT_MS = 20_000;

/** A task's answer in progress: in the browser's storage at once, on the server a moment later. */
export class Draft<A extends Answer = Answer> {
  view: { answer: A; state: DraftState; problem?: Problem };
  private revision: number;
  private saved: A;
  /** Sent, with no reply. It goes again first, or our own save would look like another window's. */
  private sent: A | undefined;
  private shelved = true;
  private sending = false;
  private running = false;
  private timer: number | undefined;
  private listeners = new Set<() => void>();

  constructor(
    private task: HeldTask,
    private shelf: Shelf,
    private signals: () => Signals,
  ) {
    const kept = shelf.read<Unsaved<A>>("draft");
    this.saved = task.answer as A;
    this.revision = kept?.revision ?? task.revision;
    this.sent = kept?.sent;
    const state = kept ? "saving" : task.revision ? "saved" : "untouched";
    this.view = { answer: kept?.answer ?? this.saved, state };
  }

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  change = (answer: A) => {
    const quiet = this.view.state === "untouched" || this.view.state === "saved";
    this.show({ answer, state: quiet ? "saving" : this.view.state });
    this.shelve();
    this.saveIn(PAUSE_MS);
  };

  start(signal: AbortSignal) {
    const flush = () => void this.save({ keepalive: true });
    const warn = (event: Event) => this.dirty && !this.shelved && event.preventDefault();
    addEventListener("online", () => this.save(), { signal });
    addEventListener("beforeunload", warn, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && flush(), { signal });
    signal.addEventListener("abort", () => {
      flush();
      this.pause();
    });
    this.resume();
  }

  /** While the task is being handed in or back, a save could only be refused. */
  pause() {
    this.running = false;
  }

  resume() {
    this.running = true;
    void this.save();
  }

  /** Ends a conflict between windows. */
  async settle(keep: "mine" | "theirs") {
    const latest = await fetchTask(this.task.id);
    this.revision = latest.revision;
    this.saved = latest.answer as A;
    if (keep === "mine") {
      this.show({ state: "saving" });
      this.shelve();
      await this.save();
    } else {
      this.show({ answer: this.saved, state: "saved" });
      this.shelve();
    }
  }

  private get dirty() {
    return this.view.answer !== this.saved || this.sent !== undefined;
  }

  private saveIn(ms: number) {
    if (this.timer !== undefined) return;
    this.timer = window.setTimeout(() => {
      this.timer = undefined;
      void this.save();
    }, ms);
  }

  private async save({ keepalive = false } = {}) {
    const { state } = this.view;
    if (!this.running || this.sending || state === "stale" || state === "lost") return;
    if (!this.dirty) return state === "untouched" ? undefined : this.show({ state: "saved" });
    const answer = this.sent ?? this.view.answer;
    this.sent = answer;
    this.sending = true;
    this.shelve();
    const body = { answer, revision: this.revision, signals: this.signals() };
    const request = { ...forTask(this.task.id), body, signal: AbortSignal.timeout(TIMEOUT_MS) };
    const reply = await call(api.PUT("/api/tasks/{id}/draft/", { ...request, keepalive })).catch(
      (problem: Problem) => problem,
    );
    this.sending = false;
    if (!this.running) return;
    if (reply instanceof Problem) return this.fail(reply);
    this.revision = reply.revision;
    this.saved = answer;
    this.sent = undefined;
    this.shelve();
    this.show({ state: this.dirty ? "saving" : "saved" });
    if (this.dirty) this.saveIn(PAUSE_MS);
  }

  private fail(problem: Problem) {
    if (!problem.passing) this.sent = undefined;
    if (problem.code === "stale") return this.show({ state: "stale", problem });
    if (problem.status === 409 || problem.status === 404) {
      return this.show({ state: "lost", problem });
    }
    this.show({ state: this.shelved ? "local" : "unsaved" });
    this.saveIn(RETRY_MS);
  }

  private shelve() {
    if (!this.dirty) return this.shelf.remove("draft");
    const unsaved = { answer: this.view.answer, revision: this.revision, sent: this.sent };
    this.shelved = this.shelf.write("draft", unsaved satisfies Unsaved<A>);
  }

  private show(changes: Partial<Draft<A>["view"]>) {
    this.view = { ...this.view, ...changes };
    for (const listener of this.listeners) listener();
  }
}
