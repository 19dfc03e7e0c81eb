import { useQueryClient } from "@tanstack/react-query";
import { LoaderCircle, Lock, RotateCw, Undo2 } from "lucide-react";
import { use } from "react";

import { Button, Notice } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { keepCard } from "@/lib/api/queries";
import type { Card } from "@/lib/api/types";
import { showCard } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { useStart } from "../use-start";
import { InPlaceContext } from "./in-place";
import { words } from "./words";

const DECISIONS = { approve: "approvedBy", decline: "declinedBy", file: "filedBy", spam: "spamBy" } as const;

/** Resolves to the id of the mail's new card. */
export async function undoCard(card_id: string): Promise<string> {
  return (await unwrap(api.POST("/cards/{card_id}/undo", { params: { path: { card_id } } }))).card_id;
}

export function useCardRemedies(card: Card) {
  const client = useQueryClient();
  const start = useStart();
  const showInstead = use(InPlaceContext)?.showInstead ?? showCard;
  const params = { path: { card_id: card.id } };

  function show(next: Card) {
    keepCard(client, next);
    if (next.id !== card.id) showInstead(next.id);
  }

  return {
    retry: (from_start: boolean) =>
      unwrap(api.POST("/cards/{card_id}/retry", { params, body: { from_start } })).then(show),
    putAway: () => unwrap(api.POST("/cards/{card_id}/put-away", { params })).then(show),
    undo: () => undoCard(card.id).then(showInstead),
    readAgain: () => start("intake-email", { mail_id: card.subject_id }),
  };
}

/** Why the card cannot be worked on just now, and what can be done about it. */
export function StatusNotice({ card }: { card: Card }) {
  const t = useWords(words);
  const { say, word, format } = useWording();
  const { retry, putAway, undo, readAgain } = useCardRemedies(card);
  const problem = card.problem && say(card.problem);
  const readAgainButton = card.kind === "intake" && !card.rfq_id && (
    <Button small icon={RotateCw} onClick={readAgain}>
      {t("readAgain")}
    </Button>
  );

  if (card.status === "working") {
    return (
      <Notice tone="accent" icon={LoaderCircle}>
        {card.progress ? say(card.progress) : t("working")}
      </Notice>
    );
  }
  if (card.status === "withdrawn")
    return <Notice actions={readAgainButton}>{problem ?? t("withdrawn")}</Notice>;
  if (card.status === "decided") {
    if (!card.decision) return <Notice tone="success">{t("finished")}</Notice>;
    const { action, by, at } = card.decision;
    const phrase = Object.hasOwn(DECISIONS, action)
      ? DECISIONS[action as keyof typeof DECISIONS]
      : "decidedBy";
    return (
      <Notice
        tone={action === "approve" ? "success" : "neutral"}
        actions={
          card.can_be_undone
            ? card.mine && (
                <Button small icon={Undo2} onClick={undo}>
                  {t("bringBack")}
                </Button>
              )
            : action !== "approve" && readAgainButton
        }
      >
        {t(phrase, { name: by, when: format.dateTime(at) })}
      </Notice>
    );
  }
  if (problem) {
    const remedies = (
      <>
        <Button small icon={RotateCw} onClick={() => retry(false)}>
          {t("retry")}
        </Button>
        {card.status === "failed" && (
          <>
            <Button small onClick={() => retry(true)}>
              {t("startOver")}
            </Button>
            <Button small onClick={putAway}>
              {t("putAway")}
            </Button>
          </>
        )}
      </>
    );
    return (
      <Notice tone="danger" actions={card.mine && remedies}>
        {problem}
      </Notice>
    );
  }
  return !card.mine && <Notice icon={Lock}>{t("notMine", { role: word("role", card.role) })}</Notice>;
}
