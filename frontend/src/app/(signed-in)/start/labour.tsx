import { useQuery } from "@tanstack/react-query";
import { useState } from "react";

import { Button, Fold, Notice, NumberField } from "@/kit";
import { api } from "@/lib/api/client";
import { useFormat, useWords } from "@/lib/words";

import { FigureFields } from "../book/_parts/figures";
import { figuresQuery, useSave } from "../book/_parts/queries";
import { words } from "./words";

const INPUTS = ["monthlyCost", "operators", "workingDays", "hoursADay"] as const;
// A minute never costs a whole one of these, so such a rate is an hour's, or in another currency.
const LARGE_CURRENCIES = ["USD", "EUR", "GBP"];

export function Labour() {
  const t = useWords(words);
  const values = useQuery(figuresQuery).data?.values;
  const isOdd =
    values && LARGE_CURRENCIES.includes(values.labour_currency) && Number(values.cost_per_minute) >= 1;
  return (
    <div className="max-w-3xl space-y-3">
      <FigureFields
        title={t("labourFormula")}
        columns={[
          {
            name: "cost_per_minute",
            label: t("costPerMinute"),
            hint: t("costPerMinuteRange"),
            kind: "decimal",
            optional: true,
          },
          { name: "labour_currency", label: t("currency"), kind: "currency" },
          {
            name: "efficiency",
            label: t("efficiency"),
            hint: t("efficiencyRange"),
            kind: "percent",
            optional: true,
          },
        ]}
      />
      {isOdd && <Notice tone="warning">{t("oddRate", { currency: values.labour_currency })}</Notice>}
      <Fold summary={t("workItOut")}>
        <Calculator />
      </Fold>
    </div>
  );
}

function Calculator() {
  const t = useWords(words);
  const format = useFormat();
  const save = useSave();
  const seen = useQuery(figuresQuery).data?.values;
  const [given, setGiven] = useState<Partial<Record<(typeof INPUTS)[number], string | null>>>({});
  const [cost = 0, operators = 0, days = 0, hours = 0] = INPUTS.map((name) => Number(given[name] ?? 0));
  const rate = cost / (operators * days * hours * 60);
  const cost_per_minute = Number.isFinite(rate) && rate > 0 ? rate.toFixed(4) : null;
  if (!seen) return null;
  return (
    <div className="space-y-3 rounded-lg border p-4">
      <p className="text-muted">{t("calculation")}</p>
      <div className="grid grid-cols-2 items-start gap-3 lg:grid-cols-4">
        {INPUTS.map((name) => (
          <NumberField
            key={name}
            label={t(name)}
            suffix={name === "monthlyCost" ? seen.labour_currency : ""}
            value={given[name] ?? null}
            onCommit={(value) => setGiven((now) => ({ ...now, [name]: value }))}
          />
        ))}
      </div>
      {cost_per_minute && (
        <Button
          onClick={() =>
            save(api.PUT("/book/figures", { body: { seen, wanted: { ...seen, cost_per_minute } } }))
          }
        >
          {t("useRate", { rate: format.money(cost_per_minute, seen.labour_currency, 2) })}
        </Button>
      )}
    </div>
  );
}
