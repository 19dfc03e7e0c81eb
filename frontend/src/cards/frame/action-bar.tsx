import {
  Archive,
  Ban,
  Check,
  CircleAlert,
  Flag,
  Forward,
  Handshake,
  ListChecks,
  LoaderCircle,
  type LucideIcon,
  MailQuestion,
  Reply,
  ShieldBan,
} from "lucide-react";
import { type Ref, use, useState } from "react";

import { Button, toast, useAttempt } from "@/kit";
import type { Card } from "@/lib/api/types";
import { keysOf } from "@/lib/shortcuts";
import { Refusal, useWording, useWords } from "@/lib/words";

import type { Values } from "../contract";
import { DeclineDialog } from "./decline-dialog";
import type { EditQueue } from "./edit-queue";
import { goToTarget, isPassing } from "./findings";
import { InPlaceContext, useCardShortcut } from "./in-place";
import { words } from "./words";

type Action = Card["actions"][number];

const ICONS: Record<string, LucideIcon> = {
  file: Archive,
  spam: ShieldBan,
  decline: Ban,
  ask_buyer: MailQuestion,
  release: Forward,
  stand_firm: Archive,
  leave_open: Archive,
  something_else: Forward,
  noted: Check,
  write: Reply,
  make_tasks: ListChecks,
  to_revision: Handshake,
  to_outcome: Flag,
};

function mainAction(card: Card): Action | undefined {
  return card.actions.find((action) => action.approves && !action.payload_schema);
}

function asksOnlyForReason({ name, payload_schema }: Action): boolean {
  return name === "decline" && payload_schema?.title === "Reason";
}

/** A factory's own workflow may use one of these names for an action that asks for something else. */
export function isDrawnByFrame(card: Card, action: Action): boolean {
  return (
    action === mainAction(card) ||
    asksOnlyForReason(action) ||
    (action.name in ICONS && !action.payload_schema)
  );
}

type Props = {
  card: Card;
  queue: EditQueue;
  decide: (action: string, payload?: Values) => Promise<void>;
  slotRef: Ref<HTMLDivElement>;
};

export function ActionBar({ card, queue, decide, slotRef }: Props) {
  const t = useWords(words);
  const { say, actionLabel } = useWording();
  const { attempt, busy } = useAttempt();
  const [declining, setDeclining] = useState(false);
  const main = mainAction(card);
  const { blockers } = card.findings;
  const [firstBlocker] = blockers;

  async function approve() {
    if (!main || busy) return;
    // Leaving the field commits what was typed in it.
    if (document.activeElement?.matches("input, textarea")) (document.activeElement as HTMLElement).blur();
    const allSaved = await queue.drained();
    await new Promise(requestAnimationFrame);
    const refused = document.querySelector<HTMLElement>("[data-card] [aria-invalid=true]");
    refused?.focus();
    if (refused || !allSaved) throw new Refusal(t("notApprovedUnsaved"));
    const [blocker] = queue.newest.findings.blockers;
    if (!blocker) return decide(main.name);
    goToTarget(blocker.target);
    if (isPassing(blocker)) toast(t("notApprovedUnseen"), "warning");
    else toast(t("notApproved", { reason: say(blocker.message) }), "danger");
  }

  const inPlace = use(InPlaceContext);
  useCardShortcut("approve", () => attempt(approve));

  return (
    <div
      role="group"
      aria-label={t("actions")}
      className="flex flex-wrap items-center gap-x-3 gap-y-2 border-t bg-surface px-4 py-2.5 md:px-6"
    >
      <div className="flex flex-wrap gap-1.5">
        {card.actions
          .filter((action) => action !== main && isDrawnByFrame(card, action))
          .map((action) => (
            <Button
              key={action.name}
              icon={ICONS[action.name]}
              once
              onClick={() => (asksOnlyForReason(action) ? setDeclining(true) : decide(action.name))}
            >
              {actionLabel(card.kind, action.name)}
            </Button>
          ))}
        <div ref={slotRef} className="contents" />
      </div>
      <div className="flex min-w-0 grow basis-72 items-center justify-end gap-3">
        {firstBlocker && (
          <button
            id="blocked-reason"
            type="button"
            onClick={() => goToTarget(firstBlocker.target)}
            className="flex min-w-0 items-center gap-1.5 text-xs text-muted hover:text-ink"
          >
            {isPassing(firstBlocker) ? (
              <LoaderCircle className="size-3.5 animate-spin" />
            ) : (
              <CircleAlert className="size-3.5 text-danger" />
            )}
            <span className="truncate">
              {blockers.length === 1 ? say(firstBlocker.message) : t("toSettle", { count: blockers.length })}
            </span>
          </button>
        )}
        {main && (
          <Button
            variant="primary"
            icon={Check}
            busy={busy}
            // Still clickable, since the value that lifts the last blocker may be waiting in the focused field.
            aria-disabled={Boolean(firstBlocker)}
            aria-describedby={firstBlocker && "blocked-reason"}
            once
            onClick={() => attempt(approve)}
          >
            {actionLabel(card.kind, card.draft?.mailbox ? "approve_and_send" : main.name)}
            {!inPlace && (
              <kbd aria-hidden className="ml-1 font-sans text-xs font-normal opacity-85 max-lg:hidden">
                {keysOf("approve")[0]} ↵
              </kbd>
            )}
          </Button>
        )}
      </div>
      {declining && (
        <DeclineDialog
          name={card.title}
          onDecline={(reason) => decide("decline", { reason })}
          onClose={() => setDeclining(false)}
        />
      )}
    </div>
  );
}
