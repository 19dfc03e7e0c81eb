import { createContext, type ReactNode, use } from "react";
import { createPortal } from "react-dom";

export const ActionSlotContext = createContext<HTMLElement | null>(null);

/** Puts a view's own buttons in the action bar. They are left out while the card is read-only. */
export function CardActions({ children }: { children: ReactNode }) {
  const slot = use(ActionSlotContext);
  return slot && createPortal(children, slot);
}
