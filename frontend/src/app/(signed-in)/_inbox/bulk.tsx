import { Archive, ShieldBan } from "lucide-react";
import { useState } from "react";

import { Button, Checkbox, toast, useAttempt } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { InboxCard } from "@/lib/api/types";
import { moveOnTo } from "@/lib/routes";
import { useShortcut } from "@/lib/shortcuts";
import { useWording, useWords } from "@/lib/words";

import { useUndoToast } from "./undo";
import { words } from "./words";

export type Bulk = ReturnType<typeof useBulk>;

export const canBeFiled = (card: InboxCard) => card.kind === "intake" && card.mine && card.status === "open";

/** Files the ticked mails or, where none is ticked, the open one. `ticked` is null until ticking begins. */
export function useBulk(cards: InboxCard[], openId: string | null) {
  const t = useWords(words);
  const { explain } = useWording();
  const { attempt, busy } = useAttempt();
  const offerUndo = useUndoToast();
  const [ids, setIds] = useState<string[] | null>(null);
  const eligible = cards.filter(canBeFiled);
  // Only what is on screen counts, so that a filter cannot hide a ticked request.
  const ticked = ids && eligible.filter(({ id }) => ids.includes(id));
  const open = eligible.filter(({ id }) => id === openId);

  function toggle(id: string) {
    setIds((now) => (now?.includes(id) ? now.filter((each) => each !== id) : [...(now ?? []), id]));
  }

  async function decide(action: "file" | "spam") {
    if (busy) return;
    const done: string[] = [];
    // A stray key must not file a request, so that takes a tick first.
    for (const { id, version, title } of ticked ?? open.filter(({ tag }) => tag !== "rfq")) {
      const params = { path: { card_id: id } };
      await unwrap(api.POST("/cards/{card_id}/decisions", { params, body: { version, action } })).then(
        () => done.push(id),
        (error: unknown) => toast(t("notFiled", { title, cause: explain(error) }), "danger"),
      );
    }
    if (done.length === 0) return;
    setIds(null);
    offerUndo(action, done);
    if (!openId || !done.includes(openId)) return;
    const place = cards.findIndex(({ id }) => id === openId);
    const around = [...cards.slice(place), ...cards.slice(0, place).toReversed()];
    moveOnTo(around.find(({ id }) => !done.includes(id))?.id ?? null);
  }

  useShortcut("select", () => open.forEach(({ id }) => toggle(id)));
  useShortcut("file", () => attempt(() => decide("file")));
  useShortcut("spam", () => attempt(() => decide("spam")));
  return { eligible, ticked, toggle, tick: setIds, stop: () => setIds(null), decide };
}

export function BulkBar({ bulk: { eligible, ticked, tick, decide } }: { bulk: Bulk }) {
  const t = useWords(words);
  const { actionLabel } = useWording();
  const count = ticked?.length ?? 0;
  return (
    <div
      role="group"
      aria-label={t("tickedMails")}
      className="flex items-center gap-1.5 border-b bg-sunken py-1.5 pr-2 pl-4"
    >
      <Checkbox
        bare
        label={t("tickAll")}
        checked={count > 0 && count === eligible.length}
        onCommit={(all) => tick(all ? eligible.map(({ id }) => id) : [])}
      />
      <span className="grow pl-1 text-xs text-muted">{t("ticked", { count })}</span>
      <Button small icon={Archive} disabled={count === 0} onClick={() => decide("file")}>
        {actionLabel("intake", "file")}
      </Button>
      <Button small icon={ShieldBan} disabled={count === 0} onClick={() => decide("spam")}>
        {actionLabel("intake", "spam")}
      </Button>
    </div>
  );
}
