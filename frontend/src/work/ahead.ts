import { cache } from "../api/cache";
import { policyQuery } from "../api/policies";
import type { HeldTask } from "../api/shapes";
import { claimTask, releaseTask } from "../api/tasks";
import { watchActivity } from "../drafts/effort";
import { Shelf } from "../drafts/shelf";
import { loadAhead, type Playback } from "../player/playback";
import { screenQuery } from "./screens";

/** The task on the screen loads first, and a mere glance at it claims nothing. */
const WAIT_MS = 1_500;
const AWAY_MS = 5 * 60_000;

let handingBack: Promise<unknown> = Promise.resolve();

/** Resolves once a task that was fetched ahead is no longer among those held. */
export const handedBack = () => handingBack;

/** Starts loading all that a task's screen will need. */
export function prepare(task: HeldTask) {
  loadAhead(task.song);
  void cache.prefetchQuery(policyQuery(task.policy_id));
  void cache.prefetchQuery(screenQuery(task.kind));
}

/** Holds one further task of the same kind, with its audio, only while the person is at work. */
export class Ahead {
  private claim: Promise<HeldTask | undefined> | null = null;
  private taken = false;

  constructor(
    private person: number,
    private current: HeldTask,
  ) {}

  start(playback: Playback, signal: AbortSignal) {
    let away: number | undefined;
    const stay = () => {
      clearTimeout(away);
      away = window.setTimeout(() => this.handBack(), AWAY_MS);
      if (!this.taken) this.claim ??= this.fetch();
    };
    const wait = setTimeout(() => {
      stay();
      watchActivity(playback, stay, signal);
    }, WAIT_MS);
    addEventListener("pagehide", () => this.handBack(), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(wait);
      clearTimeout(away);
      this.handBack();
    });
  }

  /** The next task, claimed now if none was to be had earlier. */
  async take(): Promise<HeldTask | undefined> {
    const { claim } = this;
    this.claim = null;
    this.taken = true;
    return (await claim) ?? (await this.fetch());
  }

  private async fetch() {
    const { campaign, kind, role } = this.current;
    // At the limit, or offline, there is simply nothing ahead; the work page says why.
    const claim = (kind: string) => claimTask(campaign, kind).catch(() => undefined);
    // A calibration round that has started meanwhile comes before an inspector's other work.
    const interrupts = role === "inspector" && kind !== "calibration";
    const task = (interrupts && (await claim("calibration"))) || (await claim(kind));
    if (task) prepare(task);
    return task;
  }

  private handBack() {
    const { claim } = this;
    if (!claim) return;
    this.claim = null;
    handingBack = claim
      .then((task) => {
        if (!task) return;
        loadAhead(null);
        // One that has been worked on, earlier or in another tab, stays with its holder.
        const seen = task.revision > 0 || new Shelf(this.person, task).read("signals");
        return seen ? undefined : releaseTask(task.id, true);
      })
      .catch(() => {});
  }
}
