import type { CardViewProps } from "@/cards";

import { Discard } from "../shared/discard";
import { Needs } from "./needs";
import { SupplierMail } from "./supplier-mail";

export default function PriceRequestView(props: CardViewProps<"price_request">) {
  const { draft } = props;
  return (
    <div className="space-y-6">
      {draft.needs.length > 0 && <Needs {...props} />}
      {draft.mails.map((mail) => (
        <SupplierMail key={mail.supplier} {...props} mail={mail} />
      ))}
      <Discard {...props} />
    </div>
  );
}
