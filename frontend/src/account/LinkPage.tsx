import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { ErrorNotice, Loading } from "../ui/States";
import { Entrance } from "./Entrance";
import { useMessages } from "./messages";
import { LINK } from "./session";

interface Props<T> {
  title: string;
  /** Asks the server what the token is good for. */
  read: (token: string) => Promise<T>;
  children: (found: T, token: string) => ReactNode;
}

/** A page whose token is in the address's fragment, which the browser sends to nobody. */
export function LinkPage<T>({ title, read, children }: Props<T>) {
  const t = useMessages();
  // A chat program may take the punctuation that follows a link for a part of it.
  const token = useLocationProperty(() => location.hash).match(/[0-9a-f]+/)?.[0] ?? "";
  const query = useQuery({
    queryKey: [LINK, location.pathname, token],
    queryFn: () => read(token),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  return (
    <Entrance title={title}>
      {query.data ? children(query.data, token) : query.isPending && <Loading />}
      <ErrorNotice error={query.error} />
      {query.isError && <Link href="/">{t.signIn}</Link>}
    </Entrance>
  );
}
