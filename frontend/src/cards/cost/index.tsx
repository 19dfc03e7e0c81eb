import { useState } from "react";

import { CardActions } from "@/cards";
import { useFormat, useWords } from "@/lib/words";

import { useBuyersMail } from "../shared/buyers-mail";
import { ExchangeRates } from "../shared/exchange-rates";
import { WithEvidence } from "../shared/with-evidence";
import { Commission } from "./commission";
import { Extras } from "./extras";
import { Guesses } from "./guesses";
import { History } from "./history";
import { Labour } from "./labour";
import { Materials } from "./materials";
import { NewClient } from "./new-client";
import { Summary } from "./summary";
import type { CostProps } from "./types";
import { words } from "./words";

export default function CostView(props: CostProps) {
  const t = useWords(words);
  const format = useFormat();
  const { card, draft, edit } = props;
  // The tables need the whole width, so the mail stands beside the summary and must not push them far down.
  const mail = useBuyersMail(card, "max-h-80");
  const [quantity, setQuantity] = useState<number | null>(null);
  const tier = draft.tiers.find((each) => each.quantity === quantity) ?? draft.tiers[0];
  const section = { ...props, tier };
  return (
    <>
      <WithEvidence evidence={[mail]}>
        <Summary {...section} onChoose={setQuantity} />
      </WithEvidence>
      {draft.new_client && <NewClient {...props} client={draft.new_client} />}
      <Guesses {...props} />
      <Materials {...section} />
      <ExchangeRates base={draft.currency} rates={draft.rates} onEdit={edit} />
      <Labour {...section} />
      <Extras {...section} />
      {draft.commission && <Commission {...props} commission={draft.commission} />}
      <History {...props} />
      {tier?.unit_cost && (
        <CardActions>
          <p className="self-center pl-2 font-medium tabular-nums">
            {t("costAt", { cost: format.money(tier.unit_cost, draft.currency), quantity: tier.quantity })}
          </p>
        </CardActions>
      )}
    </>
  );
}
