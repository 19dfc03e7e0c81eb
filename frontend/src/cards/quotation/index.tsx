import type { CardViewProps } from "@/cards";
import ExchangeRates from "@/cards/shared/exchange-rates";

import { Delivery } from "./delivery";
import { Heading } from "./heading";
import { Margins } from "./margins";
import { OtherTerms } from "./other-terms";
import { Preview } from "./preview";
import { canBePrinted } from "./quote";
import { StylePrices } from "./style-prices";
import { Unquoted } from "./unquoted";

export default function QuotationView({ card, draft, readOnly, edit }: CardViewProps<"quotation">) {
  const part = { draft, readOnly, edit };
  return (
    <div className="grid grid-cols-1 items-start gap-6 @3xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
      <div className="@container space-y-6">
        <Heading {...part} />
        {draft.items.map((item) => (
          <StylePrices key={item.id} item={item} {...part} />
        ))}
        <Margins {...part} />
        <Unquoted styles={draft.unquoted} />
        <Delivery {...part} />
        <ExchangeRates base={draft.cost_currency} rates={draft.rates} onEdit={edit} />
        <OtherTerms {...part} />
      </div>
      <Preview file={card.preview} coming={card.status === "open" && !card.problem && canBePrinted(draft)} />
    </div>
  );
}
