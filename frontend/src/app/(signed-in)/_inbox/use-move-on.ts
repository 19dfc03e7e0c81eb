import { useEffect, useEffectEvent, useState } from "react";

import { useCardNames } from "@/cards/stages";
import { toast } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { fetchInbox } from "@/lib/api/queries";
import type { Card, CardSummary, Role } from "@/lib/api/types";
import { moveOnTo } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { useUndoToast } from "./undo";
import { words } from "./words";

/** Opens the next card once this person's decision has been carried out. Tell it of each decision. */
export function useMoveOn(card: Card): (answered: Card, action: string) => void {
  const t = useWords(words);
  const { word } = useWording();
  const { titleOf } = useCardNames();
  const offerUndo = useUndoToast();
  const [answered, setAnswered] = useState<{ card: Card; action: string } | null>(null);

  // An approved reply has yet to be sent, so it stays on screen.
  const isDone = answered !== null && card.carried_out && card.kind !== "reply";
  const hasAsked = answered?.action === "ask_buyer" && card.version > answered.card.version;
  const movesOn = isDone || hasAsked;

  const arrive = useEffectEvent(({ next, holder }: Whereabouts) => {
    if (answered?.action === "file" || answered?.action === "spam") offerUndo(answered.action, [card.id]);
    else if (holder) toast(t("nowWith", { title: titleOf(card), role: word("role", holder) }));
    else if (next?.trace_id !== card.trace_id) toast(t("doneWith", { title: titleOf(card) }));
    moveOnTo(next?.id ?? null);
  });
  const look = useEffectEvent(() => whereabouts(card));

  useEffect(() => {
    if (!movesOn) return;
    let stillHere = true;
    // If the connection fails just now, the decided card stays on screen, and the list still leads on.
    look().then((found) => stillHere && arrive(found), console.error);
    return () => {
      stillHere = false;
    };
  }, [movesOn]);

  return (card, action) => setAnswered({ card, action });
}

type Whereabouts = { next?: CardSummary; holder?: Role };

export async function whereabouts(decided: Card): Promise<Whereabouts> {
  const { trace_id } = decided;
  const { cards: mine } = await fetchInbox({ trace_id });
  const next =
    mine.find((card) => card.kind === "letter" || card.kind === "delivery") ??
    mine.find((card) => card.subject_id === decided.subject_id) ??
    mine[0];
  if (next) return { next };
  const [ofRfq, others] = await Promise.all([
    fetchInbox({ trace_id, shelf: "everyone" }),
    fetchInbox({ limit: 1 }),
  ]);
  return { next: others.cards[0], holder: ofRfq.cards[0]?.role ?? (await unseenHolder(decided)) };
}

/** A merchandiser cannot see the manager's cards, but does see the stage that the RFQ has reached. */
async function unseenHolder({ rfq_id }: Card): Promise<Role | undefined> {
  if (!rfq_id) return undefined;
  const { stage } = await unwrap(api.GET("/rfqs/{rfq_id}", { params: { path: { rfq_id } } }));
  return stage === "cost" || stage === "quotation" ? "manager" : undefined;
}
