import { type QueryClient, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";

import { API_ROOT } from "@/lib/api/client";
import type { Card, Schemas } from "@/lib/api/types";

import { meQuery } from "./session";

const LISTS = ["cards", "rfqs", "rfq", "tasks", "runs"];
const GATHER_MS = 60;
// Otherwise every browser in the factory would ask for its lists in the same instant.
const SPREAD_MS = 2000;
const LONGEST_RETRY_MS = 4000;

/** Keeps what is on screen current through one event stream. It returns false while the connection is lost. */
export function useLiveUpdates(): boolean {
  const client = useQueryClient();
  const [connected, setConnected] = useState(true);
  useEffect(() => listen(client, setConnected), [client]);
  return connected;
}

function listen(client: QueryClient, setConnected: (connected: boolean) => void): () => void {
  const refreshAll = refresher(client, [...LISTS, "card"], () => GATHER_MS);
  const refreshLists = refresher(client, LISTS, () => Math.random() * SPREAD_MS);
  const listening = new AbortController();
  let stream: EventSource | undefined;
  let retry: number | undefined;
  let after = "";
  let failures = 0;

  function close() {
    stream?.close();
    window.clearTimeout(retry);
  }

  function heard(event: MessageEvent) {
    after = event.lastEventId;
    failures = 0;
    setConnected(true);
    const { kind, id } = JSON.parse(event.data) as Partial<Schemas["Event"]>;
    void (!id || isOnScreen(client, id) ? refreshAll() : refreshLists());
    // These are slow to work out, and only a milestone changes them.
    if (kind === "card" || kind === "rfq") return;
    for (const name of ["unsent", "thread"]) void client.invalidateQueries({ queryKey: [name] });
  }

  // `EventSource` gives up for good on an error status, so it is never left to reconnect by itself.
  function lost() {
    close();
    setConnected(false);
    // A stream also ends with its session.
    void client.invalidateQueries({ queryKey: meQuery.queryKey });
    retry = window.setTimeout(connect, Math.min(500 * 2 ** failures++, LONGEST_RETRY_MS));
  }

  function connect() {
    close();
    // A browser allows six connections to a host over all its tabs, so a hidden tab holds none.
    if (document.hidden) return;
    stream = new EventSource(`${API_ROOT}/events${after && `?after=${after}`}`);
    stream.addEventListener("ready", heard);
    stream.addEventListener("message", heard);
    stream.addEventListener("error", lost);
  }

  document.addEventListener("visibilitychange", connect, listening);
  window.addEventListener("online", connect, listening);
  window.addEventListener("offline", lost, listening);
  connect();
  return () => {
    listening.abort();
    close();
  };
}

function isOnScreen(client: QueryClient, id: string): boolean {
  return client
    .getQueryCache()
    .findAll({ type: "active" })
    .some(({ queryKey: [name, own], state }) => {
      const card = name === "card" ? (state.data as Partial<Card> | undefined) : undefined;
      return [own, card?.rfq_id, card?.trace_id].includes(id);
    });
}

/** One refetch at a time, and one more for all the events that came during it. */
function refresher(client: QueryClient, names: unknown[], delay: () => number): () => Promise<void> {
  const live = {
    predicate: ({ queryKey }: { queryKey: readonly unknown[] }) => names.includes(queryKey[0]),
  };
  let running = false;
  let stale = false;
  return async () => {
    stale = true;
    if (running) return;
    running = true;
    while (stale) {
      await new Promise((resolve) => setTimeout(resolve, delay()));
      // A first fetch that is under way is not begun again, and may have been answered before the event.
      stale = client
        .getQueryCache()
        .findAll({ ...live, fetchStatus: "fetching" })
        .some(({ state }) => state.data === undefined);
      await client.invalidateQueries(live);
    }
    running = false;
  };
}
