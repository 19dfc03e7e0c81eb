import { queryOptions, skipToken, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";

import { sendTurn, turnsQuery } from "@/lib/api/chat";
import { hasStatus } from "@/lib/api/client";
import type { Message, Part, Said } from "@/lib/api/types";
import { useKept } from "@/lib/kept";
import { meQuery } from "@/shell/session";

import type { Thread } from "./thread";

export type ShownTurn = {
  said: Said;
  reply: Part[];
  state: "answered" | "answering" | "failed";
  progress?: Message;
  error?: unknown;
};

/** In the cache and not in a component, so that a reply goes on arriving while another page is open. */
function latestQuery(threadId: string) {
  return queryOptions<ShownTurn | null>({ queryKey: ["latest turn", threadId], queryFn: skipToken });
}

/** The turns that the server has kept, then those that it has not answered in full. */
export function useTurns(thread: Thread) {
  const client = useQueryClient();
  const stored = useQuery(turnsQuery(thread.id));
  const latest = useQuery(latestQuery(thread.id)).data;
  const latestKey = latestQuery(thread.id).queryKey;

  const answered = (stored.data ?? []).filter(({ said }) => said.key !== latest?.said.key);
  const unanswered = useKept(thread.unsent).filter(
    ({ key }) => !answered.some(({ said }) => said.key === key),
  );
  const turns: ShownTurn[] = [
    ...answered.map((turn) => ({ ...turn, state: "answered" as const })),
    ...unanswered.map((said) =>
      latest?.said.key === said.key ? latest : { said, reply: [], state: "failed" as const },
    ),
  ];

  function forget(said: Said) {
    thread.unsent.change((all) => all.filter(({ key }) => key !== said.key));
    if (client.getQueryData(latestKey)?.said.key === said.key) client.setQueryData(latestKey, null);
  }

  // Its answer was lost only on the way here. Left among the unsent, it would come back once the server forgot it.
  const forgetAnswered = useEffectEvent(() => thread.unsent.change(() => unanswered));
  useEffect(() => forgetAnswered(), [stored.data]);

  async function send(said: Said) {
    if (client.getQueryData(latestKey)?.state === "answering") return;
    let turn: ShownTurn = { said, reply: [], state: "answering" };
    const show = (change: Partial<ShownTurn>) =>
      client.setQueryData(latestKey, (turn = { ...turn, ...change }));
    show({});
    thread.unsent.change((all) => [...all.filter(({ key }) => key !== said.key), said]);
    try {
      await sendTurn(thread.id, said, (part) =>
        show(part.kind === "progress" ? { progress: part.message } : { reply: [...turn.reply, part] }),
      );
    } catch (error) {
      if (hasStatus(error, 401)) client.setQueryData(meQuery.queryKey, null);
      return void show({ state: "failed", error });
    }
    await client.cancelQueries(turnsQuery(thread.id));
    client.setQueryData(turnsQuery(thread.id).queryKey, (earlier = []) => [
      ...earlier.filter((each) => each.said.key !== said.key),
      { said, reply: turn.reply, created_at: new Date().toISOString() },
    ]);
    forget(said);
  }

  return { stored, turns, busy: latest?.state === "answering", send, forget };
}
