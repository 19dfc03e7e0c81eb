import clsx from "clsx";
import { AlarmClock, CircleAlert, LoaderCircle, MessageSquare } from "lucide-react";
import { memo, type MouseEvent, type ReactNode, useEffect, useRef } from "react";

import { words as intakeWords } from "@/cards/intake/words";
import { Deadline, StageIcon, useCardNames } from "@/cards/stages";
import { Badge, Checkbox } from "@/kit";
import type { InboxCard } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { BASE_PATH, showCard } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { type Bulk, canBeFiled } from "./bulk";
import { words } from "./words";

const OTHER_MAIL = ["followup", "supplier", "internal", "spam"] as const;

type Props = { cards: InboxCard[]; openId: string | null; bulk: Bulk; children: ReactNode };

export function CardList({ cards, openId, bulk, children }: Props) {
  const t = useWords(words);
  return (
    <div className="relative overflow-y-auto p-1.5">
      <ul aria-label={t("cards")} className="space-y-px">
        {cards.map((card) => (
          <li
            key={card.id}
            className="relative [contain-intrinsic-size:auto_3.375rem] [content-visibility:auto]"
          >
            <Row card={card} isOpen={card.id === openId} />
            {bulk.ticked && canBeFiled(card) && (
              <Checkbox
                bare
                label={t("tick", { title: card.title })}
                className="absolute inset-y-0 left-0 px-2.5 pt-2"
                checked={bulk.ticked.includes(card)}
                onCommit={() => bulk.toggle(card.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}

const Row = memo(function Row({ card, isOpen }: { card: InboxCard; isOpen: boolean }) {
  const t = useWords(words);
  const mailKind = useWords(intakeWords);
  const { format } = useWording();
  const { stageName, titleOf } = useCardNames();
  const otherMail = OTHER_MAIL.find((kind) => kind === card.tag);
  const link = useRef<HTMLAnchorElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    link.current?.scrollIntoView({ block: "nearest" });
    // After j or k, Enter must not go back to the row that was last clicked.
    if (document.activeElement?.matches("[data-card-row]")) link.current?.focus();
  }, [isOpen]);

  function open(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (isOpen) document.querySelector<HTMLElement>("[data-card-body]")?.focus();
    else showCard(card.id, "pushState");
  }

  return (
    <a
      ref={link}
      href={`${BASE_PATH}?card=${card.id}`}
      data-card-row
      aria-current={isOpen}
      onClick={open}
      className={clsx(
        "flex scroll-my-14 gap-2.5 rounded-md px-2.5 py-2 -outline-offset-2",
        isOpen ? "bg-accent-soft" : "hover:bg-hover",
      )}
    >
      <StageIcon kind={card.kind} className={clsx("mt-0.5", isOpen ? "text-accent" : "text-muted")} />
      <div className="min-w-0 grow">
        <div className="flex items-center justify-between gap-2">
          <p className="grow truncate font-medium">{titleOf(card)}</p>
          {card.comments > 0 && (
            <MessageSquare
              role="img"
              aria-label={t("comments", { count: card.comments })}
              className="size-3.5 text-muted"
            />
          )}
          <State card={card} />
        </div>
        <div className="flex justify-between gap-2 text-xs text-muted">
          <p className="truncate">
            {[otherMail ? mailKind(otherMail) : stageName(card.kind), card.party].filter(Boolean).join(" · ")}
          </p>
          {card.status === "decided" ? (
            <span className="shrink-0">{format.shortDate(card.updated_at)}</span>
          ) : card.snoozed_until ? (
            <span className="flex shrink-0 items-center gap-1">
              <AlarmClock className="size-3.5" />
              {format.shortDate(card.snoozed_until)}
            </span>
          ) : (
            card.due && <Deadline due={card.due} short />
          )}
        </div>
      </div>
    </a>
  );
});

function State({ card }: { card: InboxCard }) {
  const t = useWords(words);
  const { word, actionLabel } = useWording();
  const me = useMe();
  if (card.status === "decided")
    return card.can_be_undone && <Badge>{actionLabel(card.kind, card.decision?.action ?? "")}</Badge>;
  if (card.status === "failed") return <Badge tone="danger">{t("failed")}</Badge>;
  if (card.status === "working")
    return (
      <LoaderCircle role="img" aria-label={t("working")} className="size-3.5 animate-spin text-accent" />
    );
  if (card.assignee && card.assignee.id !== me.id)
    return (
      <Badge>
        <span className="max-w-24 truncate">{card.assignee.name}</span>
      </Badge>
    );
  if (!card.mine) return <Badge>{word("role", card.role)}</Badge>;
  if (card.kind === "delivery") return <Badge tone="warning">{t("undelivered")}</Badge>;
  if (card.tag && card.tag !== "rfq") return null;
  if (card.blocker_count === 0) return <Badge tone="success">{t("ready")}</Badge>;
  const toSettle = t("toSettle", { count: card.blocker_count });
  return (
    <span role="img" aria-label={toSettle} title={toSettle} className="flex">
      <Badge icon={CircleAlert}>{card.blocker_count}</Badge>
    </span>
  );
}
