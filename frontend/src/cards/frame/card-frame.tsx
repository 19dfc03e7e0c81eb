import { useQueryClient } from "@tanstack/react-query";
import { createElement, type ReactNode, useCallback, useState } from "react";

import { OthersEditContext, ReadOnlyContext, toast } from "@/kit";
import { hasStatus } from "@/lib/api/client";
import type { Card } from "@/lib/api/types";
import { useWording } from "@/lib/words";

import type { AnyCardViewProps, Values } from "../contract";
import { viewOf } from "../registry";
import { ActionBar } from "./action-bar";
import { ActionSlotContext } from "./action-slot";
import { CommentBox, Comments, useUnsentComment } from "./comments";
import { EditQueue } from "./edit-queue";
import { findingsAt, FindingsContext, FindingsPanel } from "./findings";
import { Heading } from "./heading";
import { useCardShortcut } from "./in-place";
import { ModelFaults } from "./models";
import { StatusNotice } from "./status-notice";

type Props = {
  card: Card;
  /** The server has taken a decision of this person's. The card may yet open again, as after "Regenerate". */
  onDecision: (answered: Card, action: string) => void;
  /** Drawn above the draft. */
  children?: ReactNode;
};

/** Give it the card's id as its `key`: its queue belongs to one card. */
export function CardFrame({ card, onDecision, children }: Props) {
  const client = useQueryClient();
  const { explain } = useWording();
  const [queue] = useState(() => new EditQueue(client, card));
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const unsent = useUnsentComment(card);
  const [commenting, setCommenting] = useState(Boolean(unsent.text));

  function comment() {
    setCommenting(true);
    document.querySelector<HTMLElement>("[data-comment]")?.focus();
  }
  useCardShortcut("comment", comment);

  const readOnly = !card.mine || card.status !== "open";

  // The same function at each render, so that a long table need not draw its unchanged rows again.
  const edit: AnyCardViewProps["edit"] = useCallback(
    async (change) => {
      try {
        await queue.edit(change);
      } catch (error) {
        // The field that would show the conflict may be gone from the card as it is now.
        if (hasStatus(error, 409)) toast(explain(error), "danger");
        throw error;
      }
    },
    [queue, explain],
  );

  async function decide(action: string, payload?: Values) {
    // A note for the next person is usually written just before handing over.
    await unsent.send();
    onDecision(await queue.decide(card, action, payload), action);
  }

  const view =
    card.draft &&
    createElement(viewOf(card.kind), {
      card,
      draft: card.draft,
      readOnly,
      edit,
      decide,
      findingsAt: (target) => findingsAt(card.findings, target),
    });

  return (
    <article data-card aria-label={card.title} className="flex h-full min-h-0 flex-col">
      <div
        tabIndex={-1}
        data-card-body
        className="@container relative min-h-0 grow overflow-y-auto outline-none"
      >
        <Heading card={card} onComment={comment} />
        <div className="space-y-2 px-4 pt-4 empty:hidden md:px-6">
          <StatusNotice card={card} />
          <ModelFaults card={card} />
          {children}
          {card.comments > 0 && <Comments card={card} />}
          {commenting && <CommentBox card={card} onClose={() => setCommenting(false)} />}
          <FindingsPanel findings={card.findings} />
        </div>
        <div className="space-y-6 px-4 py-5 md:px-6">
          <ReadOnlyContext value={readOnly}>
            <FindingsContext value={card.findings}>
              <OthersEditContext value={card.others_edit}>
                <ActionSlotContext value={slot}>{view}</ActionSlotContext>
              </OthersEditContext>
            </FindingsContext>
          </ReadOnlyContext>
        </div>
      </div>
      {!readOnly && <ActionBar card={card} queue={queue} decide={decide} slotRef={setSlot} />}
    </article>
  );
}
