import { usePurchaseUnits } from "@/cards/shared/vocabulary";
import { CurrencySelect, Notice, Section, Select, Table } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { roleWords, words } from "./words";

export type Choices = Schemas["ListPreview"]["choices"];
type Question = Schemas["ListQuestion"];
type Props = { preview: Schemas["ListPreview"]; choices: Choices; onChange: (choices: Choices) => void };

export function Questions({ preview, choices, onChange }: Props) {
  const t = useWords(words);
  const { say } = useWording();
  const units = usePurchaseUnits();
  if (!preview.questions.length) return null;

  function answer({ topic, options }: Question, value: string) {
    if (topic !== "price_column") return onChange({ ...choices, [topic]: value });
    const others = choices.price_columns.filter((each) => !options.some((option) => option.value === each));
    onChange({ ...choices, price_columns: [...others.slice(-50), value] });
  }

  const fixed = {
    unit: units,
    decimal_mark: [
      { value: ".", label: t("point") },
      { value: ",", label: t("comma") },
    ],
    date_order: (["day_first", "month_first"] as const).map((value) => ({ value, label: t(value) })),
  };
  return (
    <Section title={t("questions")} hint={t("questionsHint")}>
      <div className="grid items-end gap-3 rounded-lg bg-warning-soft p-3 sm:grid-cols-2 lg:grid-cols-3">
        {preview.questions.map((question, index) => {
          const { topic } = question;
          const field = {
            label: say(question.message),
            value: topic === "price_column" ? question.answer : choices[topic],
            onCommit: (value: string) => answer(question, value),
          };
          if (topic === "currency") return <CurrencySelect key={topic} {...field} />;
          const options = topic === "price_column" ? question.options : fixed[topic];
          return <Select<string> key={`${topic} ${index}`} {...field} options={options} />;
        })}
      </div>
    </Section>
  );
}

export function Notices({ preview }: Pick<Props, "preview">) {
  const { say } = useWording();
  if (!preview.notices.length) return null;
  return (
    <div className="space-y-2">
      {preview.notices.map((notice, index) => (
        <Notice key={index} tone="warning">
          {say(notice)}
        </Notice>
      ))}
    </div>
  );
}

export function Columns({ preview, choices, onChange }: Props) {
  const t = useWords(words);
  const roleName = useWords(roleWords);
  const roles = (Object.keys(roleWords) as Schemas["ListColumn"]["role"][]).map((value) => ({
    value,
    label: roleName(value),
  }));
  const columns = preview.columns.map((column, index) => ({
    ...column,
    heading: column.heading || t("column", { number: index + 1 }),
  }));
  return (
    <Section title={t("columns")} hint={t("columnsHint")}>
      <Table label={t("columns")}>
        <thead>
          <tr>
            {columns.map(({ key, heading }) => (
              <th key={key}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            {columns.map(({ key, heading, role }) => (
              <td key={key}>
                <Select
                  bare
                  label={t("holds", { heading })}
                  className="min-w-32 font-medium"
                  value={choices.columns[key] ?? role}
                  options={roles}
                  onCommit={(chosen) =>
                    onChange({ ...choices, columns: { ...choices.columns, [key]: chosen } })
                  }
                />
              </td>
            ))}
          </tr>
          <tr>
            {columns.map(({ key, samples }) => (
              <td key={key} className="align-top text-xs text-muted">
                {samples.map((sample, index) => (
                  <div key={index} className="max-w-52 truncate">
                    {sample}
                  </div>
                ))}
              </td>
            ))}
          </tr>
        </tbody>
      </Table>
    </Section>
  );
}
