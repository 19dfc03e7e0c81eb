import { Button, Checkbox, CurrencySelect, Section } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useFormat, useWords } from "@/lib/words";

import { SourcedField } from "../shared/sourced";
import { GarmentCost } from "./garment-cost";
import { Options } from "./options";
import type { SectionProps } from "./types";
import { words } from "./words";

export function Labour(props: SectionProps) {
  const t = useWords(words);
  const { draft, tier, edit, readOnly } = props;
  const flat = draft.flat_cm.value !== null;
  const banded = draft.efficiency_bands.length > 0;
  const efficiency = banded && tier ? tier.efficiency : draft.efficiency;
  const set = (figures: Omit<Schemas["SetFactoryFigures"], "op">) => edit({ op: "set_figures", ...figures });
  return (
    <Section title={t("labourAndDefects")}>
      <div className="space-y-3 rounded-lg border p-3">
        <div className="grid grid-cols-2 gap-x-4 gap-y-3 @3xl:grid-cols-[1fr_1.5fr_1fr_1fr]">
          {!flat && (
            <>
              <SourcedField
                required
                label={t("sewingMinutes")}
                target="sewing_minutes"
                className="@max-3xl:col-span-2"
                figure={draft.sewing_minutes}
                suffix={t("minutes")}
                onCommit={(sewing_minutes) => set({ sewing_minutes })}
                onAccept={() => edit({ op: "accept", sewing_minutes: true })}
              />
              <div className="flex items-start gap-1.5 @max-3xl:col-span-2">
                <SourcedField
                  required
                  label={t("costPerMinute")}
                  target="cost_per_minute"
                  className="min-w-0 grow"
                  figure={draft.cost_per_minute}
                  onCommit={(cost_per_minute) => set({ cost_per_minute })}
                />
                <CurrencySelect
                  label={t("currencyOf", { name: t("labour") })}
                  className="mt-5.5 w-18 shrink-0 [&>label]:sr-only"
                  value={draft.labour_currency}
                  onCommit={(labour_currency: string) => set({ labour_currency })}
                />
              </div>
              <SourcedField
                required
                mode="percent"
                label={t("efficiency")}
                hint={
                  efficiency.value === null
                    ? t("efficiencyHelp")
                    : banded && !efficiency.settled_by && t("bySize")
                }
                target="efficiency"
                figure={efficiency}
                onCommit={(efficiency) => set({ efficiency })}
              />
            </>
          )}
          <SourcedField
            required
            mode="percent"
            label={t("defect")}
            hint={draft.defect.value === null && t("defectHelp")}
            target="defect"
            figure={draft.defect}
            onCommit={(defect) => set({ defect })}
          />
        </div>
        {banded && !flat && !readOnly && draft.efficiency.settled_by && (
          <Button small onClick={() => edit({ op: "set_options", efficiency_by_size: true })}>
            {t("useBands")}
          </Button>
        )}
        <Options {...props} />
        <Formulas {...props} />
        <Checkbox
          label={t("keepRates")}
          hint={t("keepRatesMeans")}
          checked={draft.keep_rates}
          onCommit={(keep_rates) => set({ keep_rates })}
        />
      </div>
    </Section>
  );
}

function Formulas({ draft, tier }: SectionProps) {
  const t = useWords(words);
  const format = useFormat();
  const shown = ({ value }: Schemas["Sourced"], write: (value: string) => string) =>
    value === null ? "…" : write(value);
  const labour = t("labourFormula", {
    minutes: shown(draft.sewing_minutes, format.number),
    rate: shown(draft.cost_per_minute, (rate) => format.money(rate, draft.labour_currency, 2)),
    efficiency: shown(
      draft.efficiency_bands.length > 0 && tier ? tier.efficiency : draft.efficiency,
      format.percent,
    ),
  });
  const defect = t("defectFormula", { share: shown(draft.defect, (share) => format.percent(share, 2)) });
  return (
    <div className="grid grid-cols-[1fr_auto] gap-x-4 gap-y-1 border-y py-2.5 tabular-nums">
      <p>
        {draft.flat_cm.value
          ? t("flatCmFormula", { amount: format.money(draft.flat_cm.value, draft.labour_currency) })
          : labour}
      </p>
      <p className="figure font-medium">
        <GarmentCost value={tier?.labour} currency={draft.currency} />
      </p>
      <p>{defect}</p>
      <p className="figure font-medium">
        <GarmentCost value={tier?.parts.defect} currency={draft.currency} />
      </p>
      {tier?.finance && (
        <>
          <p>
            {t("financeFormula", {
              rate: format.percent(draft.annual_rate.value ?? 0, 2),
              days: format.number(draft.finance_days.value ?? 0),
              charges: format.percent(draft.bank_charges.value ?? 0, 2),
            })}
          </p>
          <p className="figure font-medium">
            <GarmentCost value={tier.finance} currency={draft.currency} />
          </p>
        </>
      )}
    </div>
  );
}
