import clsx from "clsx";
import { CircleAlert, LoaderCircle } from "lucide-react";
import { memo, type MouseEvent, useEffect, useRef } from "react";

import { Deadline, StageIcon, useCardNames } from "@/cards/stages";
import { Badge } from "@/kit";
import type { CardSummary } from "@/lib/api/types";
import { BASE_PATH, showCard } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

export function CardList({ cards, openId }: { cards: CardSummary[]; openId: string | null }) {
  const t = useWords(words);
  return (
    <ul aria-label={t("cards")} className="relative space-y-px overflow-y-auto p-1.5">
      {cards.map((card) => (
        <Row key={card.id} card={card} isOpen={card.id === openId} />
      ))}
    </ul>
  );
}

const Row = memo(function Row({ card, isOpen }: { card: CardSummary; isOpen: boolean }) {
  const { format } = useWording();
  const { stageName, titleOf } = useCardNames();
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
    <li>
      <a
        ref={link}
        href={`${BASE_PATH}?card=${card.id}`}
        data-card-row
        aria-current={isOpen}
        onClick={open}
        className={clsx(
          "flex gap-2.5 rounded-md px-2.5 py-2 -outline-offset-2",
          isOpen ? "bg-accent-soft" : "hover:bg-hover",
        )}
      >
        <StageIcon kind={card.kind} className={clsx("mt-0.5", isOpen ? "text-accent" : "text-muted")} />
        <div className="min-w-0 grow">
          <div className="flex items-center justify-between gap-2">
            <p className="truncate font-medium">{titleOf(card)}</p>
            <State card={card} />
          </div>
          <div className="flex justify-between gap-2 text-xs text-muted">
            <p className="truncate">{[stageName(card.kind), card.party].filter(Boolean).join(" · ")}</p>
            {card.status === "decided" ? (
              <span className="shrink-0">{format.shortDate(card.updated_at)}</span>
            ) : (
              card.due && <Deadline due={card.due} short />
            )}
          </div>
        </div>
      </a>
    </li>
  );
});

function State({ card }: { card: CardSummary }) {
  const t = useWords(words);
  const { word } = useWording();
  if (card.status === "decided") return null;
  if (card.status === "failed") return <Badge tone="danger">{t("failed")}</Badge>;
  if (card.status === "working")
    return (
      <LoaderCircle role="img" aria-label={t("working")} className="size-3.5 animate-spin text-accent" />
    );
  if (!card.mine) return <Badge>{word("role", card.role)}</Badge>;
  if (card.kind === "delivery") return <Badge tone="warning">{t("undelivered")}</Badge>;
  if (card.blocker_count === 0) return <Badge tone="success">{t("ready")}</Badge>;
  const toSettle = t("toSettle", { count: card.blocker_count });
  return (
    <span role="img" aria-label={toSettle} title={toSettle} className="flex">
      <Badge icon={CircleAlert}>{card.blocker_count}</Badge>
    </span>
  );
}
