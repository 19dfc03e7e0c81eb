import { Check, ChevronsUpDown, CircleAlert, Inbox } from "lucide-react";
import Link from "next/link";

import { words as frameWords } from "@/cards/frame/words";
import { StageIcon, useCardNames } from "@/cards/stages";
import { Badge, buttonClass } from "@/kit";
import type { Card } from "@/lib/api/types";
import { cardHref } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { words as inboxWords } from "../_inbox/words";
import { words } from "./words";

export function CardLine({ card, onExpand }: { card: Card; onExpand: () => void }) {
  const t = useWords(frameWords);
  const { stageName, titleOf } = useCardNames();
  return (
    <div className="flex items-center rounded-lg border bg-sunken pr-1">
      <button
        type="button"
        aria-expanded={false}
        onClick={onExpand}
        className="flex h-9 min-w-0 grow items-center gap-2 rounded-lg pr-2 pl-3 text-left hover:bg-hover"
      >
        <StageIcon kind={card.kind} className="text-muted" />
        <span className="grow truncate">
          <span className="font-medium">
            {stageName(card.kind)} · {titleOf(card)}
          </span>
          {card.party && <span className="text-muted"> · {card.party}</span>}
        </span>
        <Status card={card} />
        <ChevronsUpDown className="text-muted" />
      </button>
      <Link
        href={cardHref(card.id)}
        aria-label={t("openInInbox")}
        title={t("openInInbox")}
        className={buttonClass({ variant: "quiet", small: true })}
      >
        <Inbox />
      </Link>
    </div>
  );
}

function Status({ card }: { card: Card }) {
  const t = useWords({ ...words, ...inboxWords });
  const { word } = useWording();
  if (card.status === "decided") {
    const action = card.actions.find(({ name }) => name === card.decision?.action);
    if (!action?.approves) return <Badge>{t(action?.name === "decline" ? "declined" : "done")}</Badge>;
    return (
      <Badge tone="success" icon={Check}>
        {t("approved")}
      </Badge>
    );
  }
  if (card.status === "withdrawn") return <Badge>{t("withdrawn")}</Badge>;
  if (card.status === "failed") return <Badge tone="danger">{t("failed")}</Badge>;
  if (card.status === "working") return <Badge tone="accent">{t("working")}</Badge>;
  if (!card.mine) return <Badge>{t("withRole", { role: word("role", card.role) })}</Badge>;
  if (card.blocker_count === 0) return <Badge tone="accent">{t("ready")}</Badge>;
  return (
    <Badge tone="warning" icon={CircleAlert}>
      {t("toSettle", { count: card.blocker_count })}
    </Badge>
  );
}
