import { useRouter } from "next/navigation";

import { undoCard } from "@/cards/frame/status-notice";
import { toast } from "@/kit";
import { cardHref } from "@/lib/routes";
import { useWords } from "@/lib/words";

import { words } from "./words";

export function useUndoToast() {
  const t = useWords(words);
  const router = useRouter();

  async function undo(cardIds: string[]) {
    const back: string[] = [];
    for (const id of cardIds) back.push(await undoCard(id));
    if (back[0]) router.push(cardHref(back[0]));
  }

  return (action: "file" | "spam", cardIds: string[]) =>
    toast(t(action === "file" ? "filed" : "spammed", { count: cardIds.length }), "success", () =>
      undo(cardIds),
    );
}
