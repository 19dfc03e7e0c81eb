"use client";

import { useWords } from "@/lib/words";

import { EditableTable } from "../_parts/editable-table";
import { today, useOwnCurrency, type ValuesOf } from "../_parts/queries";
import { words as bookWords } from "../_parts/words";
import { words } from "./words";

export default function ExchangeRatesPage() {
  const t = useWords({ ...bookWords, ...words });
  const currency = useOwnCurrency() ?? "USD";
  return (
    <div className="max-w-4xl">
      <EditableTable<ValuesOf<"exchange-rates">>
        table="exchange-rates"
        title={t("exchangeRates")}
        hint={t("hint", { currency })}
        empty={t("empty")}
        addLabel={t("add")}
        blank={{ one: "USD", of: currency === "USD" ? null : currency, as_of: today() }}
        nameOf={({ one, of }) => `${one}/${of}`}
        columns={({ of }) => [
          { name: "one", label: t("one"), kind: "currency" },
          { name: "equals", label: t("equals"), kind: "decimal", suffix: of ?? undefined },
          { name: "of", label: t("of"), kind: "currency" },
          { name: "as_of", label: t("asOf"), kind: "date" },
        ]}
      />
    </div>
  );
}
