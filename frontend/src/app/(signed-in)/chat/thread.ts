import { useEffect, useState } from "react";

import type { FileRef, Role, Said } from "@/lib/api/types";
import { randomId } from "@/lib/ids";
import { kept, useKept } from "@/lib/kept";
import { useMe } from "@/lib/me";

export type Draft = { text: string; files: FileRef[] };

/** What came of a card that was decided in the chat. The server's turns know nothing of it. */
export type Sequel =
  { state: "awaited" } | { state: "card"; cardId: string } | { state: "ended"; holder?: Role };

export const NO_DRAFT: Draft = { text: "", files: [] };

/** What this browser remembers of a person's conversation. Unsent words go when the tab is closed. */
export function useThread() {
  const me = useMe();
  const [firstId] = useState(randomId);
  const current = kept("localStorage", `chat.${me.id}.thread`, firstId);
  const id = useKept(current);
  const sequels = kept<Record<string, Sequel>>("localStorage", `chat.${me.id}.sequels`, {});
  const unsent = kept<Said[]>("sessionStorage", `chat.${me.id}.unsent`, []);
  const draft = kept("sessionStorage", `chat.${me.id}.draft`, NO_DRAFT);

  // The first id is stored too, and not only those that follow it.
  useEffect(() => kept("localStorage", `chat.${me.id}.thread`, id).change(() => id), [me.id, id]);

  function startAnew() {
    sequels.change(() => ({}));
    unsent.change(() => []);
    current.change(randomId);
  }

  return { id, sequels, unsent, draft, startAnew };
}

export type Thread = ReturnType<typeof useThread>;
