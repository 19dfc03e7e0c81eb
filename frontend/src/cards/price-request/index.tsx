import { MailX } from "lucide-react";

import { CardActions, type CardViewProps } from "@/cards";
import { Button } from "@/kit";
import { useWording } from "@/lib/words";

import { Needs } from "./needs";
import { SupplierMail } from "./supplier-mail";

export default function PriceRequestView(props: CardViewProps<"price_request">) {
  const { card, draft, decide } = props;
  const { actionLabel } = useWording();
  return (
    <div className="space-y-6">
      {draft.needs.length > 0 && <Needs {...props} />}
      {draft.mails.map((mail) => (
        <SupplierMail key={mail.supplier} {...props} mail={mail} />
      ))}
      <CardActions>
        <Button icon={MailX} onClick={({ detail }) => detail > 1 || decide("discard")}>
          {actionLabel(card.kind, "discard")}
        </Button>
      </CardActions>
    </div>
  );
}
