import {
  ArchiveX,
  ArrowLeft,
  ArrowUpRight,
  ChevronsDownUp,
  History,
  Inbox,
  MessageSquarePlus,
} from "lucide-react";
import Link from "next/link";
import { use, useState } from "react";

import { buttonClass, IconButton } from "@/kit";
import type { Card } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { cardHref, rfqHref } from "@/lib/routes";
import { useWords } from "@/lib/words";

import { Deadline, isStage, isWaiting, StageIcon, STAGES, StageTrack, useCardNames } from "../stages";
import { Assign } from "./assign";
import { HistoryDialog } from "./history";
import { InPlaceContext } from "./in-place";
import { ModelsThatHelped } from "./models";
import { Snooze } from "./snooze";
import { useCardRemedies } from "./status-notice";
import { words } from "./words";

export function Heading({ card, onComment }: { card: Card; onComment: () => void }) {
  const t = useWords(words);
  const { stageName, titleOf } = useCardNames();
  const { putAway } = useCardRemedies(card);
  const [showsHistory, setShowsHistory] = useState(false);
  const inPlace = use(InPlaceContext);
  const isManager = useMe().roles.includes("manager");
  const waits = isWaiting(card);
  const Title = inPlace ? "h2" : "h1";
  return (
    <header className="border-b px-4 pt-2.5 pb-3 md:px-6">
      <div className="flex items-center gap-0.5 text-xs sm:gap-1.5">
        {!inPlace && (
          <Link href="/" aria-label={t("backToInbox")} className="-ml-2 rounded-md p-2 text-muted lg:hidden">
            <ArrowLeft />
          </Link>
        )}
        <StageIcon kind={card.kind} className="size-3.5 text-accent" />
        <span className="mr-auto truncate font-medium text-accent max-sm:pl-1">{stageName(card.kind)}</span>
        {card.rfq_id && (
          <Link href={rfqHref(card.rfq_id)} className={buttonClass({ variant: "quiet", small: true })}>
            {t("openRfq")}
            <ArrowUpRight className="size-3.5" />
          </Link>
        )}
        {inPlace && (
          <Link href={cardHref(card.id)} className={buttonClass({ variant: "quiet", small: true })}>
            <Inbox className="size-3.5" />
            <span className="max-sm:sr-only">{t("openInInbox")}</span>
          </Link>
        )}
        {waits && (card.mine || isManager) && <Assign card={card} />}
        {card.mine && card.status === "open" && <Snooze card={card} />}
        <IconButton label={t("comment")} icon={MessageSquarePlus} onClick={onComment} />
        {card.mine && card.status === "open" && card.can_be_put_away && (
          <IconButton label={t("putAway")} icon={ArchiveX} onClick={putAway} />
        )}
        <IconButton label={t("history")} icon={History} onClick={() => setShowsHistory(true)} />
        {inPlace && <IconButton label={t("fold")} icon={ChevronsDownUp} onClick={inPlace.fold} />}
      </div>
      <div className="flex flex-wrap items-end justify-between gap-x-8 gap-y-3">
        <div className="min-w-0 grow-[99] basis-72">
          <Title className="line-clamp-2 text-lg font-semibold tracking-tight wrap-anywhere">
            {titleOf(card)}
          </Title>
          <p className="flex flex-wrap gap-x-3 text-muted">
            {card.party && <span className="wrap-anywhere">{card.party}</span>}
            {card.due && <Deadline due={card.due} met={card.status === "decided"} />}
            {waits && card.others_edit && (
              <button type="button" className="link" onClick={() => setShowsHistory(true)}>
                {t("editedBy", { name: card.others_edit.by })}
              </button>
            )}
            <ModelsThatHelped card={card} />
          </p>
        </div>
        {isStage(card.kind) && (
          <div className="grow">
            <StageTrack reached={STAGES.indexOf(card.kind)} />
          </div>
        )}
      </div>
      {showsHistory && <HistoryDialog card={card} onClose={() => setShowsHistory(false)} />}
    </header>
  );
}
