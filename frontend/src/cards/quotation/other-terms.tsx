import { NumberField, Section, Select, TextArea, TextField } from "@/kit";
import { useWording, useWords } from "@/lib/words";
import { LANGUAGES } from "@/shell/language";

import type { PartProps } from "./quote";
import { Term, termSetter } from "./term";
import { words } from "./words";

export function OtherTerms({ draft, readOnly, edit }: PartProps) {
  const t = useWords(words);
  const { word, format } = useWording();
  const set = termSetter(edit);
  const { terms, ship_by: shipBy } = draft;

  function days(name: "lead_time_days" | "valid_days", hint?: string | null) {
    return (
      <Term draft={draft} name={name}>
        <NumberField
          required
          mode="whole"
          suffix={t("days")}
          label={word("field", name)}
          hint={hint}
          value={terms[name]}
          onCommit={(value) => set({ [name]: Number(value) })}
        />
      </Term>
    );
  }

  return (
    <Section title={t("otherTerms")}>
      <div className="grid grid-cols-2 gap-3 @xl:grid-cols-3">
        {days("lead_time_days", shipBy && t("shipBy", { date: format.date(shipBy) }))}
        {days("valid_days")}
        <Term draft={draft} name="language">
          <Select
            label={t("language")}
            value={terms.language}
            options={LANGUAGES}
            onCommit={(language) => set({ language })}
          />
        </Term>
        <Term draft={draft} name="deposit">
          <NumberField
            required
            mode="percent"
            label={word("field", "deposit")}
            hint={terms.payment_terms && t("depositReplaced")}
            value={terms.deposit}
            onCommit={(deposit) => set({ deposit })}
          />
        </Term>
        <Term draft={draft} name="payment_terms" className="col-span-2">
          <TextField
            label={t("paymentWording")}
            placeholder={readOnly ? undefined : t("paymentWordingMeans")}
            value={terms.payment_terms}
            onCommit={(text) => set({ payment_terms: text || null })}
          />
        </Term>
        <Term draft={draft} name="notes" className="col-span-full">
          <TextArea rows={2} label={t("notes")} value={terms.notes} onCommit={(notes) => set({ notes })} />
        </Term>
      </div>
    </Section>
  );
}
