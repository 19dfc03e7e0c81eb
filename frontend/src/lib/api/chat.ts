import { queryOptions } from "@tanstack/react-query";

import { api, ApiError, unwrap } from "./client";
import type { Part, Said } from "./types";

// The server pings every 15 seconds, so a stream that is silent for this long is dead.
const LONGEST_SILENCE_MS = 60_000;

export const workflowsQuery = queryOptions({
  queryKey: ["workflows"],
  queryFn: () => unwrap(api.GET("/workflows")),
});

export function turnsQuery(thread_id: string) {
  return queryOptions({
    queryKey: ["turns", thread_id],
    queryFn: () => unwrap(api.GET("/chat/{thread_id}", { params: { path: { thread_id } } })),
  });
}

/** Hands over each part of the reply as it comes. `EventSource` can neither post nor send the CSRF header. */
export async function sendTurn(thread_id: string, body: Said, onPart: (part: Part) => void): Promise<void> {
  const waiting = new AbortController();
  const giveUpLater = () => setTimeout(() => waiting.abort(), LONGEST_SILENCE_MS);
  let timer = giveUpLater();
  try {
    const params = { path: { thread_id } };
    const stream = await unwrap(
      api.POST("/chat/{thread_id}", { params, body, parseAs: "stream", signal: waiting.signal }),
    );
    if (!stream) throw new ApiError(0, null);
    const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = giveUpLater();
      const lines = (unfinished + read.value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data:")) onPart(JSON.parse(line.slice("data:".length)));
    }
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, null);
  } finally {
    clearTimeout(timer);
  }
}
