import { Checkbox, CurrencySelect, NumberField, Section, Select, TextField } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { INCOTERMS } from "../shared/vocabulary";
import { needs, type PartProps } from "./quote";
import { Route } from "./route";
import { Term, termSetter } from "./term";
import { words } from "./words";

/** The terms that change the price. */
export function Delivery({ draft, readOnly, edit }: PartProps) {
  const t = useWords(words);
  const { word, format } = useWording();
  const set = termSetter(edit);
  const { terms } = draft;
  const overridden = draft.items.some((item) => item.tiers.some((tier) => tier.override.value));
  const listed = draft.items.flatMap(({ duty_rate: row }) => (row ? [row] : []));
  const fromTable = (values: string[]) =>
    values.length > 0 && t("fromDutyTable", { values: format.list([...new Set(values)]) });
  const listedTax = fromTable(listed.flatMap(({ import_tax: tax }) => (tax ? [format.percent(tax, 2)] : [])));

  function share(name: "insurance" | "import_tax" | "vat", hint?: string) {
    return (
      <Term draft={draft} name={name}>
        <NumberField
          mode="percent"
          label={word("field", name)}
          hint={hint}
          value={terms[name]}
          onCommit={(value) => set({ [name]: value })}
        />
      </Term>
    );
  }

  return (
    <Section title={t("delivery")} hint={overridden && !readOnly && t("clearsOverrides")}>
      <div className="grid grid-cols-2 gap-3 @xl:grid-cols-3">
        <Term draft={draft} name="incoterm">
          <Select
            label={t("incoterm")}
            value={terms.incoterm}
            options={INCOTERMS.map(({ value }) => ({ value, label: `${value} · ${t(value)}` }))}
            onCommit={(incoterm) => set({ incoterm })}
          />
        </Term>
        <Term draft={draft} name="named_place">
          <TextField
            label={t("namedPlace")}
            value={terms.named_place}
            onCommit={(named_place) => set({ named_place })}
          />
        </Term>
        <Route draft={draft} readOnly={readOnly} edit={edit} />
        {needs(terms, "insurance") && share("insurance", t("insuranceMeans"))}
        {needs(terms, "duty") && (
          <>
            <Term draft={draft} name="duty_base">
              <Select
                label={word("field", "duty_base")}
                hint={!terms.duty_base && fromTable(listed.map(({ base }) => base))}
                value={terms.duty_base}
                options={(["CIF", "FOB"] as const).map((value) => ({ value, label: t(`dutyOn${value}`) }))}
                onCommit={(duty_base) => set({ duty_base })}
              />
            </Term>
            {share("import_tax", (terms.import_tax === null && listedTax) || t("importTaxMeans"))}
          </>
        )}
        <Term draft={draft} name="currency">
          <CurrencySelect
            label={word("field", "currency")}
            value={terms.currency}
            onCommit={(currency: string) => set({ currency })}
          />
        </Term>
        <Term draft={draft} name="domestic" className="col-start-1 [&>p]:mt-0 [&>p]:pl-6">
          <Checkbox
            label={t("domestic")}
            checked={terms.domestic}
            onCommit={(domestic) => set({ domestic })}
          />
        </Term>
        {terms.domestic && share("vat")}
      </div>
    </Section>
  );
}
