import { useQuery } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import type { KeyboardEvent } from "react";

import { Button, Loaded, LongInput, useAttempt } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { CardSummary } from "@/lib/api/types";
import { randomId } from "@/lib/ids";
import { kept, useKept } from "@/lib/kept";
import { useMe } from "@/lib/me";
import { useWording, useWords } from "@/lib/words";

import { useCardNames } from "../stages";
import { words } from "./words";

/** What colleagues wrote on any card of this one's RFQ. */
export function Comments({ card }: { card: CardSummary }) {
  const t = useWords(words);
  const { format } = useWording();
  const { stageName } = useCardNames();
  const query = useQuery({
    queryKey: ["card", card.id, "comments"],
    queryFn: () => unwrap(api.GET("/cards/{card_id}/comments", { params: { path: { card_id: card.id } } })),
  });
  return (
    <Loaded query={query}>
      {(comments) => (
        <ol aria-label={t("comments")} className="divide-y rounded-lg border bg-sunken empty:hidden">
          {comments.map(({ id, by, at, text, kind, audience }) => (
            <li key={id} className="px-3 py-2">
              <p className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
                <span className="font-medium text-ink">{by}</span>
                {stageName(kind)} · {format.dateTime(at)}
                {audience === "costs" && (
                  <Lock role="img" aria-label={t("readWithCosts")} className="size-3" />
                )}
              </p>
              <p className="whitespace-pre-wrap wrap-anywhere">{text}</p>
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  );
}

const NOTHING = { id: "", text: "" };

/** An unsent comment is kept for the card, through a reload or a colleague's decision. */
export function useUnsentComment(card: CardSummary) {
  const store = kept("sessionStorage", `brain.comment.${useMe().id}.${card.id}`, NOTHING);
  const discard = () => store.change(() => NOTHING);

  async function send() {
    const body = store.get();
    if (!body.text.trim()) return;
    await unwrap(api.POST("/cards/{card_id}/comments", { params: { path: { card_id: card.id } }, body }));
    if (store.get() === body) discard();
  }

  return {
    text: useKept(store).text,
    type: (text: string) => store.change(() => ({ id: randomId(), text })),
    send,
    discard,
  };
}

/** It stays open after sending, so that a second press of the keys that send cannot approve the card. */
export function CommentBox({ card, onClose }: { card: CardSummary; onClose: () => void }) {
  const t = useWords(words);
  const { attempt, busy } = useAttempt();
  const { text, type, send, discard } = useUnsentComment(card);

  function close() {
    discard();
    onClose();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape" && !text) close();
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.stopPropagation();
    void attempt(send);
  }

  return (
    <div className="space-y-2 rounded-lg border p-3" onKeyDown={onKeyDown}>
      <LongInput
        data-comment
        label={t("yourComment")}
        hint={t(card.audience === "costs" ? "readWithCosts" : "readByAll")}
        rows={2}
        maxLength={5000}
        autoFocus
        value={text}
        onChange={({ target }) => type(target.value)}
      />
      <div className="flex justify-end gap-1.5">
        <Button small onClick={close}>
          {t(text ? "discardComment" : "closeComments")}
        </Button>
        <Button small variant="primary" busy={busy} onClick={() => attempt(send)}>
          {t("addComment")}
        </Button>
      </div>
    </div>
  );
}
