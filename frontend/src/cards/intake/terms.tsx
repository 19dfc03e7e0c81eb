import type { CardViewProps } from "@/cards";
import { CurrencySelect, DateField, Section, Select, TextField } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { INCOTERMS } from "../shared/vocabulary";
import { words } from "./words";

export function Terms({ draft: { terms, terms_edited_by }, edit }: CardViewProps<"intake">) {
  const t = useWords(words);
  const set = (values: Schemas["RequestedTerms-Input"]) =>
    edit((newest) => ({ op: "set_terms", terms: { ...newest.terms, ...values } }));

  return (
    <Section title={t("terms")} hint={terms_edited_by && t("changedBy", { name: terms_edited_by })}>
      <div className="grid grid-cols-2 gap-3 @md:grid-cols-3">
        <Select
          label={t("incoterm")}
          none={t("notGiven")}
          options={INCOTERMS}
          value={terms.incoterm}
          onCommit={(incoterm: typeof terms.incoterm) => set({ incoterm })}
        />
        <TextField
          label={t("namedPlace")}
          placeholder={t("notGiven")}
          value={terms.named_place}
          onCommit={(place) => set({ named_place: place || null })}
        />
        <CurrencySelect
          label={t("currency")}
          none={t("notGiven")}
          value={terms.currency}
          onCommit={(currency: string | null) => set({ currency })}
        />
        <TextField
          label={t("season")}
          placeholder={t("notGiven")}
          value={terms.season}
          onCommit={(season) => set({ season: season || null })}
        />
        <DateField label={t("quoteBy")} value={terms.quote_by} onCommit={(quote_by) => set({ quote_by })} />
        <DateField label={t("shipBy")} value={terms.ship_by} onCommit={(ship_by) => set({ ship_by })} />
      </div>
    </Section>
  );
}
