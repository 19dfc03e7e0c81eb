import { type LucideIcon, MailX } from "lucide-react";

import { CardActions } from "@/cards";
import { Button } from "@/kit";
import type { Card } from "@/lib/api/types";
import { useWording } from "@/lib/words";

type Props = { card: Card; decide: (action: "discard") => Promise<void>; icon?: LucideIcon };

export function Discard({ card, decide, icon = MailX }: Props) {
  const { actionLabel } = useWording();
  return (
    <CardActions>
      <Button icon={icon} once onClick={() => decide("discard")}>
        {actionLabel(card.kind, "discard")}
      </Button>
    </CardActions>
  );
}
