import type { CardViewProps } from "@/cards";
import { useBuyersMail } from "@/cards/shared/buyers-mail";
import { ExchangeRates } from "@/cards/shared/exchange-rates";
import { WithEvidence } from "@/cards/shared/with-evidence";
import { useWords } from "@/lib/words";

import { Delivery } from "./delivery";
import { Heading } from "./heading";
import { Margins } from "./margins";
import { OtherTerms } from "./other-terms";
import { Preview } from "./preview";
import { canBePrinted } from "./quote";
import { StylePrices } from "./style-prices";
import { Unquoted } from "./unquoted";
import { words } from "./words";

export default function QuotationView({ card, draft, readOnly, edit, decide }: CardViewProps<"quotation">) {
  const part = { draft, readOnly, edit };
  const t = useWords(words);
  const mail = useBuyersMail(card);
  const coming = card.status === "open" && !card.problem && canBePrinted(draft);
  const preview = {
    key: "pdf",
    title: t("preview"),
    content: <Preview file={card.preview} coming={coming} />,
  };
  return (
    <WithEvidence narrow evidence={[preview, mail]}>
      <Heading {...part} />
      {draft.items.map((item) => (
        <StylePrices key={item.id} item={item} decide={decide} {...part} />
      ))}
      <Margins {...part} />
      <Unquoted styles={draft.unquoted} />
      <Delivery {...part} />
      <ExchangeRates base={draft.cost_currency} rates={draft.rates} onEdit={edit} />
      <OtherTerms {...part} />
    </WithEvidence>
  );
}
