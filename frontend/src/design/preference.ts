import { useSyncExternalStore } from "react";

/** One of a few choices, remembered by this browser and applied at once. */
export function preference<T extends string>(
  name: string,
  choices: readonly T[],
  fallback: T,
  apply: (value: T) => void = () => {},
) {
  const key = `caimap:${name}`;
  const listeners = new Set<() => void>();
  let value = fallback;
  try {
    value = choices.find((choice) => choice === localStorage.getItem(key)) ?? fallback;
  } catch {
    // Storage is switched off: the choice lasts as long as the page.
  }
  apply(value);

  const get = () => value;
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
  return {
    get,
    useValue: () => useSyncExternalStore(subscribe, get),
    set(next: T) {
      value = next;
      apply(next);
      for (const listener of listeners) listener();
      try {
        localStorage.setItem(key, next);
      } catch {
        // As above.
      }
    },
  };
}
