import { Dialog } from "@/kit";
import type { Card } from "@/lib/api/types";

export function HistoryDialog({ card, onClose }: { card: Card; onClose: () => void }) {
  return <Dialog title={card.title} onClose={onClose} />;
}
