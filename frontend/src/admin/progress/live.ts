/** How often a dashboard fetches its figures again while it is in view. */
export const REFRESH_MS = 15_000;
