import { queryOptions, useQuery, useQueryClient } from "@tanstack/react-query";

import { api, unwrap } from "@/lib/api/client";
import { companyQuery } from "@/lib/api/queries";
import type { paths } from "@/lib/api/schema";
import type { Schemas } from "@/lib/api/types";

export type TableName =
  | "suppliers"
  | "clients"
  | "exchange-rates"
  | "efficiency"
  | "waste"
  | "overheads"
  | "freight"
  | "duty"
  | "margins";

export type ValuesOf<Name extends TableName> =
  paths[`/api/brain/book/${Name}`]["get"]["responses"][200]["content"]["application/json"][number]["values"];

export type Row<Values> = { id: string; values: Values; stamp: Schemas["Stamp"] | null };

/** Every table has the same routes, so one table's types stand for all. */
export const pathOf = (name: TableName) => `/book/${name}` as "/book/waste";

export function rowsQuery<Values>(name: TableName) {
  return queryOptions({
    queryKey: ["book", name],
    queryFn: async () => (await unwrap(api.GET(pathOf(name)))) as Row<Values>[],
  });
}

export const figuresQuery = queryOptions({
  queryKey: ["book", "figures"],
  queryFn: () => unwrap(api.GET("/book/figures")),
});

/** Fetches the book again after a refusal too, which may be over someone else's change. */
export function useSave() {
  const client = useQueryClient();
  return <Data>(request: Parameters<typeof unwrap<Data>>[0]) =>
    unwrap(request).finally(() => client.invalidateQueries({ queryKey: ["book"] }));
}

export function useOwnCurrency(): string | undefined {
  return useQuery(companyQuery).data?.currency;
}

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
