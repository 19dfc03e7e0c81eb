import { Check, Download, type LucideIcon, PenLine, Send, UserRound } from "lucide-react";
import { useState } from "react";

import { CardActions, type CardViewProps } from "@/cards";
import { addressLine, Button, buttonClass, Facts, FormDialog, Notice } from "@/kit";
import { API_ROOT } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

type Action = keyof Schemas["CardPayloads"]["delivery"];

const ICONS: Record<Action, LucideIcon> = {
  was_sent: Check,
  send_again: Send,
  by_hand: UserRound,
  write_again: PenLine,
};

export default function DeliveryView({ card, draft, readOnly, decide }: CardViewProps<"delivery">) {
  const t = useWords(words);
  const { say, word, actionLabel } = useWording();
  const [confirming, setConfirming] = useState(false);
  const mayArriveTwice = (action: Action) => action === "send_again" && draft.delivery === "unknown";
  const download = draft.delivery === "not_sent" && draft.still_holds && !readOnly && (
    <a
      href={`${API_ROOT}/outbox/${draft.outgoing_id}/mail.eml`}
      download
      className={buttonClass({ variant: "primary" })}
    >
      <Download />
      {t("download")}
    </a>
  );

  return (
    <div className="max-w-3xl space-y-4">
      {card.status === "open" && (
        <Notice tone="warning" actions={download}>
          <p className="font-medium">{word("delivery.advice", draft.delivery)}</p>
          {draft.cause && say(draft.cause)}
        </Notice>
      )}
      <Facts
        facts={[
          [t("from"), draft.mailbox],
          [t("to"), draft.to.map(addressLine).join(", ")],
          [t("approvedBy"), draft.approved_by],
        ]}
      />
      <p className="rounded-lg border bg-sunken px-4 py-3 wrap-anywhere whitespace-pre-wrap">{draft.body}</p>
      <CardActions>
        {card.actions
          .map(({ name }) => name as Action)
          .map((action) => (
            <Button
              key={action}
              icon={ICONS[action]}
              once
              onClick={() => (mayArriveTwice(action) ? setConfirming(true) : decide(action))}
            >
              {actionLabel(card.kind, action)}
            </Button>
          ))}
      </CardActions>
      {confirming && (
        <FormDialog
          title={t("againTitle")}
          description={t("againMeans")}
          submitLabel={t("again")}
          onSubmit={() => decide("send_again")}
          onClose={() => setConfirming(false)}
        />
      )}
    </div>
  );
}
