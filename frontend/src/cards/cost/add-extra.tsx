import { useState } from "react";

import { CurrencySelect, FormDialog, Input, NumberField, Select } from "@/kit";
import { Refusal, useWords } from "@/lib/words";

import { BASES, type Basis, isShare } from "./extra-terms";
import type { CostProps } from "./types";
import { words } from "./words";

export function AddExtra({ draft, edit, onClose }: CostProps & { onClose: () => void }) {
  const t = useWords(words);
  const [name, setName] = useState("");
  const [amount, setAmount] = useState<string | null>(null);
  const [currency, setCurrency] = useState(draft.currency);
  const [basis, setBasis] = useState<Basis>("order");

  function add() {
    if (amount === null) throw new Refusal(t("amountNeeded"));
    return edit({ op: "set_extra", name: name.trim(), amount, currency, basis });
  }

  return (
    <FormDialog title={t("addExtra")} submitLabel={t("add")} onSubmit={add} onClose={onClose}>
      <Input
        required
        label={t("name")}
        placeholder={t("extraExamples")}
        maxLength={200}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <div className="grid grid-cols-[1fr_5rem_1fr] gap-3">
        <NumberField
          mode={isShare(basis) ? "percent" : "decimal"}
          label={t("amount")}
          value={amount}
          onCommit={setAmount}
        />
        <CurrencySelect
          label={t("currency")}
          className={isShare(basis) ? "invisible" : undefined}
          value={currency}
          onCommit={(code: string) => setCurrency(code)}
        />
        <Select
          label={t("basis")}
          value={basis}
          options={BASES.map((each) => ({ value: each, label: t(`per_${each}`) }))}
          onCommit={(chosen: Basis) => {
            if (isShare(chosen) !== isShare(basis)) setAmount(null);
            setBasis(chosen);
          }}
        />
      </div>
    </FormDialog>
  );
}
