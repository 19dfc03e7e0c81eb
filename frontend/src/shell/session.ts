import { type QueryClient, queryOptions } from "@tanstack/react-query";

import { api, hasStatus, unwrap } from "@/lib/api/client";
import type { Person } from "@/lib/api/types";

function nullOn(status: number) {
  return (error: unknown) => {
    if (hasStatus(error, status)) return null;
    throw error;
  };
}

/** Null for a stranger. */
export const meQuery = queryOptions({
  queryKey: ["me"],
  queryFn: () => unwrap(api.GET("/me")).catch(nullOn(401)),
});

/** Null inside a host that signs people in itself. Asking also gives the browser its CSRF cookie. */
export const passwordsQuery = queryOptions({
  queryKey: ["passwords"],
  queryFn: () => unwrap(api.GET("/auth/status")).catch(nullOn(404)),
});

/** Nothing that was fetched for one person may be shown to the next. */
export function changePerson(client: QueryClient, person: Person | null): void {
  const kept: unknown[] = ["me", "passwords", "invitation", "reset", "wording"];
  client.removeQueries({ predicate: ({ queryKey }) => !kept.includes(queryKey[0]) });
  client.setQueryData(meQuery.queryKey, person);
  void client.invalidateQueries({ queryKey: passwordsQuery.queryKey });
}
