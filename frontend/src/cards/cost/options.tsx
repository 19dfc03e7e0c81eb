import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { SourcedField } from "../shared/sourced";
import { More } from "./more";
import type { CostProps } from "./types";
import { words } from "./words";

const OPTIONS = ["flat_cm", "annual_rate", "finance_days", "bank_charges"] as const;

export function Options({ draft, edit }: CostProps) {
  const t = useWords(words);
  const { word } = useWording();
  const set = (figures: Omit<Schemas["SetOptions"], "op">) => edit({ op: "set_options", ...figures });
  const suffixes = {
    flat_cm: draft.labour_currency,
    annual_rate: "%",
    finance_days: t("days"),
    bank_charges: "%",
  };
  return (
    <More title={t("flatCmAndFinance")} inUse={OPTIONS.some((name) => draft[name].value !== null)}>
      <div className="grid grid-cols-2 gap-x-4 gap-y-3 @3xl:grid-cols-4">
        {OPTIONS.map((name) => (
          <SourcedField
            key={name}
            mode={suffixes[name] === "%" ? "percent" : "decimal"}
            label={word("field", name)}
            hint={name === "flat_cm" && draft.flat_cm.value === null && t("flatCmMeans")}
            target={name}
            suffix={suffixes[name]}
            figure={draft[name]}
            onCommit={(value: string | null) => set({ [name]: value })}
          />
        ))}
      </div>
    </More>
  );
}
