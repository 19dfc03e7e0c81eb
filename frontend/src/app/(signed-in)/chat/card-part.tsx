import { skipToken, useQuery } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import { useEffect, useEffectEvent, useRef } from "react";

import { CardFrame } from "@/cards/frame/card-frame";
import { InPlaceContext } from "@/cards/frame/in-place";
import { useCardNames } from "@/cards/stages";
import { Loaded, Notice } from "@/kit";
import { hasStatus } from "@/lib/api/client";
import { cardQuery } from "@/lib/api/queries";
import type { Card } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { ReplyDelivery } from "../_inbox/open-card";
import { whereabouts } from "../_inbox/use-move-on";
import { words as inboxWords } from "../_inbox/words";
import { CardLine } from "./card-line";
import { offerComposer } from "./composer";
import { Sentence } from "./parts";
import type { Sequel } from "./thread";
import { type Slots, slotAfter } from "./use-slots";

type Place = { slot: string; slots: Slots };

/** A card in the thread, and after it whatever its decision led to. */
export function CardPart({ id, slot, slots }: Place & { id: string }) {
  const t = useWords(inboxWords);
  const { word } = useWording();
  const { titleOf } = useCardNames();
  const isExpanded = slots.expanded === slot;
  const sequel = slots.sequels[slot];
  const query = useQuery({
    ...cardQuery(id),
    // Every live event refetches every card that is watched, and a day's thread holds many that are over.
    enabled: ({ state: { data } }) => isExpanded || !(data?.carried_out || data?.status === "withdrawn"),
  });
  useSequel(query.data, { slot, slots });

  if (hasStatus(query.error, 404)) return <Notice icon={Lock}>{t("notForYou")}</Notice>;
  return (
    <Loaded query={query}>
      {(card) => (
        <div className="space-y-2.5">
          {isExpanded ? (
            <Expanded card={card} slot={slot} slots={slots} />
          ) : (
            <CardLine card={card} onExpand={() => slots.expand(slot)} />
          )}
          {sequel?.state === "card" && (
            <CardPart key={sequel.cardId} id={sequel.cardId} slot={slotAfter(slot)} slots={slots} />
          )}
          {sequel?.state === "ended" && sequel.holder && (
            <Sentence rfqId={card.rfq_id}>
              {t("nowWith", { title: titleOf(card), role: word("role", sequel.holder) })}
            </Sentence>
          )}
        </div>
      )}
    </Loaded>
  );
}

function useSequel(card: Card | undefined, { slot, slots }: Place) {
  const known = slots.sequels[slot];
  const isOpen = !known || known.state === "awaited";
  // An approved reply has yet to be sent, so it stays on screen.
  const isDue = known?.state === "awaited" && card?.carried_out && card.kind !== "reply";
  const found = useQuery({
    queryKey: ["sequel", slot],
    queryFn: isDue ? () => sequelOf(card) : skipToken,
  }).data;
  const successor = slots.expanded === slot ? card?.replaced_by : null;
  const follow = useEffectEvent((sequel: Sequel) => {
    // With the card gone and nothing focused, the next letters typed would be shortcut keys.
    if (sequel.state === "ended" && slots.expanded === slot) offerComposer();
    slots.follow(slot, sequel);
  });

  useEffect(() => {
    if (isOpen && successor) follow({ state: "card", cardId: successor });
    else if (isOpen && found) follow(found);
  }, [isOpen, successor, found]);
}

async function sequelOf(card: Card): Promise<Sequel> {
  const { next, holder } = await whereabouts(card);
  return next?.trace_id === card.trace_id ? { state: "card", cardId: next.id } : { state: "ended", holder };
}

function Expanded({ card, slot, slots }: Place & { card: Card }) {
  const box = useRef<HTMLDivElement>(null);

  // A card that merely arrives leaves the focus in the message box.
  const enter = useEffectEvent(() => {
    if (!slots.isChosen) return;
    box.current?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body)
      box.current?.querySelector<HTMLElement>("[data-card-body]")?.focus({ preventScroll: true });
  });
  useEffect(() => enter(), []);

  const inPlace = {
    fold() {
      slots.expand(null);
      offerComposer();
    },
    showInstead: (cardId: string) => slots.follow(slot, { state: "card", cardId }),
  };
  return (
    <div
      ref={box}
      data-in-place
      className="flex max-h-[max(22rem,100cqh-1.5rem)] scroll-my-3 flex-col overflow-hidden rounded-lg border border-edge shadow-xs max-sm:-mx-2 sm:max-h-[max(22rem,100cqh-5.25rem)]"
    >
      <InPlaceContext value={inPlace}>
        <CardFrame card={card} onDecision={() => slots.follow(slot, { state: "awaited" })}>
          {card.kind === "reply" && card.status === "decided" && card.rfq_id && (
            <ReplyDelivery rfqId={card.rfq_id} revisionId={card.subject_id} />
          )}
        </CardFrame>
      </InPlaceContext>
    </div>
  );
}
