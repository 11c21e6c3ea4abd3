import { queryOptions } from "@tanstack/react-query";
import { createContext, use } from "react";
import { cache, ME } from "../api/cache";
import { api, call } from "../api/client";
import { Problem } from "../api/problem";
import type { Me, Place } from "../api/shapes";

/** The key of what the link in the address offers, which is the same for everyone. */
export const LINK = "link";

/** Null when nobody is signed in. */
export const meQuery = queryOptions({
  queryKey: ME,
  queryFn: () =>
    call(api.GET("/api/me/")).catch((error) => {
      if (error instanceof Problem && error.status === 401) return null;
      throw error;
    }),
  staleTime: 60_000,
});

export const SignedIn = createContext<Me | null>(null);

export function useMe(): Me {
  const me = use(SignedIn);
  if (!me) throw new Error("This part of the page needs someone to be signed in.");
  return me;
}

/** The signed-in person's roles, kinds of task and currency in a campaign. */
export function usePlace(campaign: string | undefined): Place | undefined {
  return useMe().memberships.find((place) => place.campaign === campaign);
}

export async function signIn(username: string, password: string) {
  become(await call(api.POST("/api/session/", { body: { username, password } })));
}

export async function signOut() {
  await call(api.DELETE("/api/session/"));
  become(null);
}

/** The next person at this computer sees nothing that the last one loaded. */
export function become(me: Me | null) {
  cache.removeQueries({
    predicate: ({ queryKey }) =>
      queryKey[0] !== LINK && (queryKey[0] !== ME[0] || queryKey.length > 1),
  });
  cache.setQueryData(ME, me);
}
