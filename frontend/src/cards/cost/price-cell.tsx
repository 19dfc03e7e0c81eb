import clsx from "clsx";
import { memo } from "react";

import { Badge, CurrencySelect, NumberField, Select } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { usePurchaseUnits } from "../shared/vocabulary";
import type { PricedLineProps } from "./use-price";
import { words } from "./words";

/** A bare field looks like a blank, so one that is waiting for its figure shows its box. */
export const AWAITED = "[&_input:not(:focus,[aria-invalid=true])]:border-warning/50!";

type Props = Pick<PricedLineProps, "line" | "terms" | "change"> & { onCurrency: (currency: string) => void };

export const PriceCell = memo(function PriceCell({ line, terms, change, onCurrency }: Props) {
  const t = useWords(words);
  const { say } = useWording();
  const units = usePurchaseUnits();
  const name = line.material.component;
  if (line.buyer_supplied_by) {
    return (
      <div className="ml-auto flex h-8 w-64 items-center pl-8">
        <Badge>{t("buyerSupplies")}</Badge>
      </div>
    );
  }
  return (
    <div data-column="price" className="ml-auto flex w-64 items-start gap-0.5">
      <div title={line.price ? say(line.price.source) : undefined} className="w-22 [&_[role=alert]]:w-64">
        <NumberField
          bare
          required
          label={t("priceOf", { name })}
          className={clsx(!terms.amount && AWAITED)}
          value={terms.amount || null}
          digits={6}
          onCommit={(amount) => change({ amount })}
        />
      </div>
      <CurrencySelect
        bare
        label={t("currencyOf", { name })}
        className="w-17"
        value={terms.currency}
        onCommit={(currency: string) => {
          onCurrency(currency);
          return change({ currency });
        }}
      />
      <span className="leading-8 text-muted">/</span>
      <Select
        bare
        label={t("purchaseUnitOf", { name })}
        className="w-22 [&_select]:pr-5 [&_select]:pl-1"
        value={terms.per}
        options={units}
        onCommit={(per: typeof terms.per) => change({ per, pack: null, pack_unit: null })}
      />
    </div>
  );
});
