import { useEffect, useState } from "react";
import { cache } from "../api/cache";
import { useCampaign } from "./campaign";

// In the query cache, because signing out empties that.
cache.setQueryDefaults(["unfinished"], {
  gcTime: Number.POSITIVE_INFINITY,
  structuralSharing: false,
});

/** State that is still there after a look at another page. */
export function useKept<T>(name: string, initial: () => T) {
  const { campaign } = useCampaign();
  const [value, setValue] = useState(
    () => cache.getQueryData<T>(["unfinished", campaign, name]) ?? initial(),
  );
  useEffect(() => {
    cache.setQueryData(["unfinished", campaign, name], value);
  }, [campaign, name, value]);
  return [value, setValue] as const;
}

/** Has the browser ask before the tab is closed. Returns the way to stop that. */
export function guardTab() {
  const ask = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", ask);
  return () => removeEventListener("beforeunload", ask);
}
