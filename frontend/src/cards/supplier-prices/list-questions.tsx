import type { CardViewProps } from "@/cards";
import { CurrencySelect, Section, Select } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { usePurchaseUnits } from "../shared/vocabulary";
import { words } from "./words";

/** What a table leaves open is asked once for all its rows. */
export function ListQuestions({ draft, decide }: CardViewProps<"supplier_prices">) {
  const t = useWords(words);
  const { say } = useWording();
  const fixed = {
    unit: usePurchaseUnits(),
    decimal_mark: ([".", ","] as const).map((value) => ({ value, label: t(value) })),
    date_order: (["day_first", "month_first"] as const).map((value) => ({ value, label: t(value) })),
  };
  return draft.lists.map(({ key, name, questions }) => (
    <Section key={key} title={name || t("table")} target={key} className="space-y-2">
      {questions.map(({ topic, message, options, answer }) => {
        const field = {
          label: say(message),
          none: t("choose"),
          value: answer,
          onCommit: (value: string | null) => value && decide("answer", { key, topic, value }),
        };
        return topic === "currency" ? (
          <CurrencySelect key={topic} {...field} />
        ) : (
          <Select<string>
            key={topic}
            {...field}
            options={topic === "price_column" ? options : fixed[topic]}
          />
        );
      })}
    </Section>
  ));
}
