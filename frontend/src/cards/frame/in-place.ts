import { createContext } from "react";

type InPlace = { fold: () => void; showInstead: (cardId: string) => void };

/** Given around a frame that stands in another page than the Inbox. */
export const InPlaceContext = createContext<InPlace | null>(null);
