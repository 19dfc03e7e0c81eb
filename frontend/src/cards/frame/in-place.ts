import { createContext, use } from "react";

import { type Shortcut, useShortcut } from "@/lib/shortcuts";

type InPlace = { fold: () => void; showInstead: (cardId: string) => void };

/** Given around a frame that stands in another page than the Inbox. */
export const InPlaceContext = createContext<InPlace | null>(null);

/**
 * In a chat the same keys are habits for writing, so there they count only inside the card. Nor do they count in
 * another part of the page's field, such as the Inbox's filter.
 */
export function useCardShortcut(shortcut: Shortcut, act: () => unknown): void {
  const isTypingElsewhere = () => document.activeElement?.matches("input:not([data-card] *)");
  useShortcut(shortcut, () => isTypingElsewhere() || act(), use(InPlaceContext) ? "[data-card]" : undefined);
}
