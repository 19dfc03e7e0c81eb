"use client";

import { notifyManager, QueryCache, QueryClient, QueryClientProvider, useQuery } from "@tanstack/react-query";
import { type ReactNode, Suspense, useState } from "react";

import { Toasts } from "@/kit";
import { ApiError, hasStatus } from "@/lib/api/client";

import { LanguageProvider } from "./language";
import { meQuery } from "./session";

// Otherwise a saved field would show its old value for a moment, until the new card reached it.
notifyManager.setScheduler(queueMicrotask);

function newClient(): QueryClient {
  const client: QueryClient = new QueryClient({
    queryCache: new QueryCache({
      onError: (error) => hasStatus(error, 401) && client.setQueryData(meQuery.queryKey, null),
    }),
    defaultOptions: {
      queries: {
        // Brain may be on this very machine, whatever the browser thinks of the network.
        networkMode: "always",
        retry: (_, error) => error instanceof ApiError && error.isPassing,
        retryDelay: (failures) => Math.min(500 * 2 ** failures, 4000),
      },
    },
  });
  return client;
}

function OwnToasts() {
  return <Toasts personId={useQuery(meQuery).data?.id} />;
}

export function Providers({ children }: { children: ReactNode }) {
  const [client] = useState(newClient);
  return (
    <QueryClientProvider client={client}>
      <LanguageProvider>
        <Suspense>{children}</Suspense>
        <OwnToasts />
      </LanguageProvider>
    </QueryClientProvider>
  );
}
