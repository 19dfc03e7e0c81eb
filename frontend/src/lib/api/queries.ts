import { type QueryClient, queryOptions } from "@tanstack/react-query";

import { api, unwrap } from "./client";
import type { paths } from "./schema";
import type { Card, Rfq, Schemas } from "./types";

export const companyQuery = queryOptions({
  queryKey: ["company"],
  queryFn: () => unwrap(api.GET("/settings/company")),
});

export const colleaguesQuery = queryOptions({
  queryKey: ["colleagues"],
  queryFn: () => unwrap(api.GET("/colleagues")),
});

type InboxChoice = NonNullable<paths["/api/brain/inbox"]["get"]["parameters"]["query"]>;

export function fetchInbox(query: InboxChoice) {
  return unwrap(api.GET("/inbox", { params: { query } }));
}

export const firstHourQuery = queryOptions({
  queryKey: ["book", "first hour"],
  queryFn: () => unwrap(api.GET("/first-hour")),
});

export function versionsQuery(itemId: string) {
  return queryOptions({
    queryKey: ["rfq", "versions", itemId],
    queryFn: () =>
      unwrap(api.GET("/items/{item_id}/versions", { params: { path: { item_id: itemId } } })) as Promise<
        Schemas["ItemVersions"]
      >,
  });
}

export function cardQuery(id: string) {
  return queryOptions({
    queryKey: ["card", id],
    queryFn: async ({ client }): Promise<Card> => {
      const fetched = await unwrap(api.GET("/cards/{card_id}", { params: { path: { card_id: id } } }));
      return newer(client.getQueryData<Card>(["card", id]), fetched);
    },
  });
}

export function keepCard(client: QueryClient, card: Card): void {
  client.setQueryData(cardQuery(card.id).queryKey, (kept) => newer(kept, card));
}

/** The answers to an edit and to a refetch can pass each other on the way. */
function newer(kept: Card | undefined, arrived: Card): Card {
  if (!kept) return arrived;
  const lead = kept.version - arrived.version || Date.parse(kept.updated_at) - Date.parse(arrived.updated_at);
  return lead > 0 ? kept : arrived;
}

export function rfqQuery(id: string) {
  return queryOptions({
    queryKey: ["rfq", id],
    // The client's own type for an answer turns a provenance's four-sided box into a list of any length.
    queryFn: () => unwrap(api.GET("/rfqs/{rfq_id}", { params: { path: { rfq_id: id } } })) as Promise<Rfq>,
  });
}

export function threadQuery(mailId: string) {
  return queryOptions({
    queryKey: ["thread", mailId],
    queryFn: () => unwrap(api.GET("/mails/{mail_id}/thread", { params: { path: { mail_id: mailId } } })),
    staleTime: 30_000,
  });
}

export function startWorkflow(name: string, parameters: Record<string, string>) {
  return unwrap(api.POST("/workflows/{name}/runs", { params: { path: { name } }, body: { parameters } }));
}
