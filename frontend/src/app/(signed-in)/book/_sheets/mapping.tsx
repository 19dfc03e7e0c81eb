import { INCOTERMS } from "@/cards/shared/vocabulary";
import { CurrencySelect, Notice, Select } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

export type Choices = Schemas["SheetChoices"];

const ORDERS = ["day_first", "month_first"] as const;
const MARKS = [".", ","] as const;

type Props = {
  reading: Schemas["SheetReading"];
  choices: Choices;
  onChange: (changes: Partial<Choices>) => void;
};

export function Mapping({ reading, choices: { columns = {} }, onChange }: Props) {
  const t = useWords(words);
  const { word } = useWording();
  const options = reading.fields.map((value) => ({ value, label: word("past.field", value) }));
  return (
    <div
      role="group"
      aria-label={t("columns")}
      className="grid grid-cols-2 gap-3 rounded-lg border p-4 md:grid-cols-4 xl:grid-cols-6"
    >
      {reading.columns.map(({ heading, field, example }) => (
        <Select
          key={heading}
          label={heading}
          hint={<span className="block truncate">{example}</span>}
          none={t("ignore")}
          options={options}
          value={columns[heading] ?? field}
          onCommit={(chosen: string | null) => onChange({ columns: { ...columns, [heading]: chosen ?? "" } })}
        />
      ))}
    </div>
  );
}

export function Questions({ reading: { questions, unanswered }, choices, onChange }: Props) {
  const t = useWords(words);
  const { date_order, decimal_mark, currency, incoterm } = questions;
  if (Object.keys(questions).length === 0) return null;

  function meaning(written: string, mark: string): string {
    const [whole = "", decimals] = written.split(mark);
    return decimals ? t("decimals", { about: whole }) : written.replace(/\D/g, "");
  }

  return (
    <>
      {unanswered && <Notice tone="warning">{t("askedOnce")}</Notice>}
      <div className="grid items-end gap-3 sm:grid-cols-2 lg:grid-cols-4">
        {date_order && (
          <Select
            label={t("date_order", { example: date_order })}
            options={ORDERS.map((value) => ({ value, label: t(value) }))}
            value={choices.date_order ?? null}
            onCommit={(answer) => onChange({ date_order: answer })}
          />
        )}
        {decimal_mark && (
          <Select
            label={t("decimal_mark", { example: decimal_mark })}
            options={MARKS.map((value) => ({ value, label: meaning(decimal_mark, value) }))}
            value={choices.decimal_mark ?? null}
            onCommit={(answer) => onChange({ decimal_mark: answer })}
          />
        )}
        {currency && (
          <CurrencySelect
            label={t("currency", { example: currency })}
            value={choices.currency ?? null}
            onCommit={(answer) => onChange({ currency: answer })}
          />
        )}
        {incoterm && (
          <Select
            label={t("incoterm")}
            options={INCOTERMS}
            value={choices.incoterm ?? null}
            onCommit={(answer) => onChange({ incoterm: answer })}
          />
        )}
      </div>
    </>
  );
}
