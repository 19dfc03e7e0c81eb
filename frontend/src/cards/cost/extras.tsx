import clsx from "clsx";
import { Plus, Undo2 } from "lucide-react";
import { useState } from "react";

import { Button, CurrencySelect, NumberField, Section, Select, TextField } from "@/kit";
import { useWords } from "@/lib/words";

import { useSourceText } from "../shared/sourced";
import { AddExtra } from "./add-extra";
import { moveInColumn } from "./column-keys";
import { BASES, type Basis, type Extra, isShare, termsOf } from "./extra-terms";
import { GarmentCost } from "./garment-cost";
import { NamedIn } from "./named-in";
import { AWAITED } from "./price-cell";
import { ProcessMeasures } from "./process-measures";
import type { SectionProps } from "./types";
import { useTerms } from "./use-terms";
import { words } from "./words";

const FOB_CHARGES = "fob_charges";

export function Extras(props: SectionProps) {
  const t = useWords(words);
  const [adding, setAdding] = useState(false);
  return (
    <Section
      title={t("extras")}
      actions={
        !props.readOnly && (
          <Button small icon={Plus} onClick={() => setAdding(true)}>
            {t("addExtra")}
          </Button>
        )
      }
    >
      <ul onKeyDown={moveInColumn} className="divide-y rounded-lg border">
        {props.draft.extras.map((extra) => (
          <ExtraRow key={extra.id} {...props} extra={extra} />
        ))}
      </ul>
      {adding && <AddExtra {...props} onClose={() => setAdding(false)} />}
    </Section>
  );
}

function ExtraRow({ extra, draft, tier, edit, readOnly }: SectionProps & { extra: Extra }) {
  const t = useWords(words);
  const sourceText = useSourceText();
  const { id, process, dismissed_by: dismissedBy } = extra;
  const [terms, change] = useTerms(termsOf(extra), (changes) =>
    edit((newest) => {
      const stored = termsOf(newest.extras.find((each) => each.id === id) ?? extra);
      const changed = { ...stored, ...changes };
      // 250 dollars must not become 25,000 per cent.
      const kept = changes.amount || isShare(changed.basis) === isShare(stored.basis);
      return { op: "set_extra", id, ...changed, amount: (kept && changed.amount) || null };
    }),
  );
  const name = id === FOB_CHARGES ? t("fobCharges") : extra.name;
  const renamable = !process && id !== FOB_CHARGES && !dismissedBy;
  return (
    <li aria-label={name} className="flex flex-wrap items-center gap-x-3 gap-y-1 px-3 py-1.5">
      <div className="min-w-0 grow basis-48 @max-3xl:basis-full">
        {renamable ? (
          <TextField
            bare
            label={t("nameOf", { name })}
            className="-ml-2 font-medium"
            value={terms.name}
            onCommit={(name) => change({ name })}
          />
        ) : (
          <p className={clsx("font-medium wrap-anywhere", dismissedBy && "text-muted line-through")}>
            {name}
          </p>
        )}
        {process && <NamedIn process={process} />}
        <p className="text-xs text-muted">
          {dismissedBy ? t("dismissedBy", { name: dismissedBy }) : sourceText(extra.amount)}
          {!dismissedBy && !terms.amount && <span className="text-danger">{t("priceOrDismiss")}</span>}
        </p>
      </div>
      {!dismissedBy && (
        <>
          <div data-target={id} data-column="amount" className="flex items-start gap-0.5">
            <div className="w-26 [&_[role=alert]]:w-64">
              <NumberField
                bare
                required
                mode={isShare(terms.basis) ? "percent" : "decimal"}
                label={t("priceOf", { name })}
                className={clsx(!terms.amount && AWAITED)}
                value={terms.amount || null}
                onCommit={(amount) => change({ amount })}
              />
            </div>
            <CurrencySelect
              bare
              label={t("currencyOf", { name })}
              className={clsx("w-17", isShare(terms.basis) && "invisible")}
              value={terms.currency}
              onCommit={(currency: string) => change({ currency })}
            />
            <Select
              bare
              label={t("basisOf", { name })}
              className="w-33"
              value={terms.basis}
              options={BASES.map((basis) => ({ value: basis, label: t(`per_${basis}`) }))}
              onCommit={(basis: Basis) => change({ basis })}
            />
          </div>
          <p className="figure ml-auto min-w-22">
            {terms.basis === "price" ? (
              <span className="text-xs text-muted">{t("inQuotation")}</span>
            ) : (
              <GarmentCost value={tier?.extras[id]} currency={draft.currency} />
            )}
          </p>
        </>
      )}
      {!readOnly && (
        <Button
          small
          variant="quiet"
          icon={dismissedBy ? Undo2 : undefined}
          aria-label={t(dismissedBy ? "restoreOf" : "dismissOf", { name })}
          onClick={() => edit({ op: "dismiss_extra", id, dismissed: !dismissedBy })}
        >
          {t(dismissedBy ? "restore" : "dismiss")}
        </Button>
      )}
      {!dismissedBy && <ProcessMeasures extra={extra} terms={terms} change={change} />}
    </li>
  );
}
