import { useState } from "react";

import { useKept } from "@/lib/kept";

import type { Sequel, Thread } from "./thread";
import type { ShownTurn } from "./use-turns";

/** A slot is a card's place in the thread, since one card may be shown in several replies. */
export const slotOf = ({ said }: ShownTurn, index: number) => `${said.key}.${index}`;
export const slotAfter = (slot: string) => `${slot}+`;

/** Which one card is expanded, and what follows each card that was decided here. */
export function useSlots(thread: Thread, turns: ShownTurn[]) {
  const sequels = useKept(thread.sequels);
  const replied = turns
    .flatMap((turn) => turn.reply.flatMap((part, index) => (part.kind === "card" ? slotOf(turn, index) : [])))
    .at(-1);
  // A choice holds until a reply brings another card.
  const [choice, setChoice] = useState<{ slot: string | null; replied?: string } | null>(null);
  const chosen = choice && choice.replied === replied ? choice : null;

  function newest(slot: string): string | null {
    const state = sequels[slot]?.state;
    return state === "card" ? newest(slotAfter(slot)) : state === "ended" ? null : slot;
  }

  const expanded = chosen ? chosen.slot : replied && newest(replied);
  const expand = (slot: string | null) => setChoice({ slot, replied });

  function follow(slot: string, sequel: Sequel) {
    thread.sequels.change((all) => ({ ...all, [slot]: sequel }));
    if (slot === expanded && sequel.state !== "awaited")
      expand(sequel.state === "card" ? slotAfter(slot) : null);
  }

  return { sequels, expanded, isChosen: chosen !== null, expand, follow };
}

export type Slots = ReturnType<typeof useSlots>;
