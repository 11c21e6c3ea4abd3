import { useEffect, useState } from "react";

/** Told to the page that follows a submission. */
export interface Arrival {
  /** The song's title. */
  submitted: string;
}

/** Read once, so that a reload does not announce the submission again. */
export function useArrival(): Arrival | null {
  const [arrival] = useState(() => (history.state?.submitted ? (history.state as Arrival) : null));
  useEffect(() => {
    if (arrival) history.replaceState(null, "");
  }, [arrival]);
  return arrival;
}
