import { History } from "lucide-react";
import Link from "next/link";

import { type CardViewProps, FindingNotes } from "@/cards";
import { CurrencySelect, Notice, NumberField, Section, Select, TextField } from "@/kit";
import { rfqHref } from "@/lib/routes";
import { useWords } from "@/lib/words";

import { useCategories } from "../shared/vocabulary";
import { useSpec } from "./use-spec";
import { words } from "./words";

export function Garment(props: CardViewProps<"style">) {
  const { past } = props.draft;
  const t = useWords(words);
  const { spec, set, sourceOf } = useSpec(props);
  const categories = useCategories(spec.category);

  return (
    <Section title={t("garment")}>
      <div className="grid grid-cols-2 gap-3">
        <TextField
          label={t("ref")}
          hint={sourceOf("style_ref")}
          value={spec.style_ref}
          onCommit={(style_ref) => set({ style_ref })}
        />
        <div data-target="description" className="min-w-0">
          <TextField
            label={t("description")}
            hint={sourceOf("description")}
            value={spec.description}
            onCommit={(description) => set({ description })}
          />
          <FindingNotes target="description" />
        </div>
        <div data-target="category" className="min-w-0">
          <Select
            label={t("category")}
            hint={sourceOf("category")}
            options={categories}
            value={spec.category}
            onCommit={(category) => set({ category })}
          />
          <FindingNotes target="category" />
        </div>
        <TextField
          label={t("season")}
          hint={sourceOf("season")}
          value={spec.season}
          onCommit={(season) => set({ season: season || null })}
        />
        <NumberField
          label={t("targetPrice")}
          hint={sourceOf("target_price")}
          suffix={spec.target_currency ?? undefined}
          value={spec.target_price}
          onCommit={(target_price) => set({ target_price })}
        />
        <CurrencySelect
          label={t("targetCurrency")}
          hint={sourceOf("target_currency")}
          none="–"
          value={spec.target_currency}
          onCommit={(target_currency) => set({ target_currency })}
        />
      </div>
      {past && (
        <div className="mt-3">
          <Notice tone="accent" icon={History}>
            {t("knownStyle")}{" "}
            <Link href={rfqHref(past.rfq_id)} className="link whitespace-nowrap">
              {t("openPast", { number: String(past.rfq_number) })}
            </Link>
          </Notice>
        </div>
      )}
    </Section>
  );
}
