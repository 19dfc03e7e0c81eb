import Link from "next/link";

import { Fold } from "@/kit";
import { rfqHref } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { useSourceText } from "../shared/sourced";
import type { Item, PartProps, Tier } from "./quote";
import { words } from "./words";

export function PriceFormula({ item, draft }: Pick<PartProps, "draft"> & { item: Item }) {
  const t = useWords(words);
  const { format } = useWording();
  const sourceText = useSourceText();

  function formula({ cost, price, override }: Tier): string {
    if (!price) return "…";
    const money = (amount: string) => format.money(amount, price.currency, 2);
    if (override.value) return `${money(price.unit_price)} · ${sourceText(override)}`;
    const shares = [item.margin.value, item.commission.value, item.charges].filter(Number);
    const kept = ["1", ...shares.map((share) => format.percent(share ?? 0, 2))].join(" − ");
    const converted = price.currency === draft.cost_currency ? "" : `, ${t("atTheRate")}`;
    const fob = `${format.money(cost.unit_cost, draft.cost_currency, 2)} ÷ (${kept})${converted} = ${money(price.fob_price)}`;
    return price.steps.length > 0 ? `${fob} FOB` : fob;
  }

  if (!item.tiers.some(({ price }) => price)) return null;
  return (
    <Fold summary={t("howPriced")}>
      <div className="space-y-1 rounded-lg bg-sunken p-3 tabular-nums">
        <p className="text-xs text-muted">{t("priceFormula")}</p>
        {item.tiers.map((tier) => (
          <p key={tier.id}>
            <span className="text-muted">{t("pieces", { quantity: tier.id })}:</span> {formula(tier)}
          </p>
        ))}
        <Link href={rfqHref(draft.rfq_id)} prefetch={false} className="link block w-fit text-xs">
          {t("toTheCost")}
        </Link>
      </div>
    </Fold>
  );
}
