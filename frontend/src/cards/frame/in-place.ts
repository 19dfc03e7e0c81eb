import { createContext, use } from "react";

import { type Shortcut, useShortcut } from "@/lib/shortcuts";

type InPlace = { fold: () => void; showInstead: (cardId: string) => void };

/** Given around a frame that stands in another page than the Inbox. */
export const InPlaceContext = createContext<InPlace | null>(null);

/** In a chat the same keys are habits for writing, so there they count only inside the card. */
export function useCardShortcut(shortcut: Shortcut, act: () => unknown): void {
  useShortcut(shortcut, act, use(InPlaceContext) ? "[data-card]" : undefined);
}
