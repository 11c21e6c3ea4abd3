import createClient from "openapi-fetch";
import { LANGUAGE_TAGS, language } from "../i18n/language";
import { cache, ME } from "./cache";
import { Problem, problemFrom } from "./problem";
import type { paths } from "./schema";

/** Read for each request, because the token changes at sign-in. */
export function requestHeaders(): Record<string, string> {
  return {
    "Accept-Language": LANGUAGE_TAGS[language.get()],
    "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "",
  };
}

/** `fetch`, signed in, throwing a Problem for anything but success. */
export async function send(request: Request): Promise<Response> {
  for (const [name, value] of Object.entries(requestHeaders())) request.headers.set(name, value);
  const response = await fetch(request).catch(() => {
    throw new Problem(0, "offline");
  });
  if (response.status === 401) cache.setQueryData(ME, null);
  if (!response.ok) throw await problemFrom(response);
  return response;
}

export const api = createClient<paths>({ fetch: send });

/** A reply's body: `await call(api.GET("/api/me/"))`. It is undefined for a 204. */
export async function call<T>(reply: Promise<{ data?: T }>): Promise<T> {
  try {
    return (await reply).data as T;
  } catch (error) {
    // The connection can also break while the body is being read.
    throw error instanceof Problem ? error : new Problem(0, "offline");
  }
}
