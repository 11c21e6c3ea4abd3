import type { HeldTask } from "../api/shapes";

const PREFIX = "caimap:task:";
const KEPT_MS = 14 * 24 * 3600 * 1000;

type Name = "draft" | "signals" | "heard";

/**
 * What this browser keeps of one person's task. Each thing is stored twice: for the tab, so that
 * two tabs never lose each other's text in a reload, and for the browser, which outlives the tab.
 */
export class Shelf {
  private prefix: string;

  constructor(person: number, task: HeldTask) {
    this.prefix = `${PREFIX}${person}:${task.id}:${task.song.id}:`;
  }

  read<T>(name: Name): T | undefined {
    return eachStore((store) => stored(store, this.prefix + name)?.value).find(
      (value) => value !== undefined,
    ) as T | undefined;
  }

  /** False if the browser's storage is full or switched off. */
  write(name: Name, value: unknown): boolean {
    const text = JSON.stringify({ value, at: Date.now() });
    return eachStore((store) => {
      store.setItem(this.prefix + name, text);
      return true;
    }).every(Boolean);
  }

  /** Leaves what another tab has stored there since. */
  remove(name: Name) {
    const key = this.prefix + name;
    const [own] = eachStore((store) => store.getItem(key));
    eachStore((store) => (!own || store.getItem(key) === own) && store.removeItem(key));
  }

  /** Also drops what is left of tasks that ended long ago without this browser. */
  clear() {
    eachStore((store) => {
      for (const key of Object.keys(store).filter((key) => key.startsWith(PREFIX))) {
        const old = Date.now() - (stored(store, key)?.at ?? 0) > KEPT_MS;
        if (old || key.startsWith(this.prefix)) store.removeItem(key);
      }
    });
  }
}

function stored(store: Storage, key: string): { value: unknown; at: number } | null {
  return JSON.parse(store.getItem(key) ?? "null");
}

function eachStore<T>(use: (store: Storage) => T): (T | undefined)[] {
  return (["sessionStorage", "localStorage"] as const).map((name) => {
    try {
      return use(window[name]);
    } catch {
      return undefined;
    }
  });
}
