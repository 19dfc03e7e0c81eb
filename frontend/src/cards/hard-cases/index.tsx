import { Ban } from "lucide-react";

import type { CardViewProps } from "@/cards";
import { Checkbox, Section, Select } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { Discard } from "../shared/discard";
import { words } from "./words";

const LABELS = { routing: "workflow", mail: "brief.kind", replies: "intent" };

export default function HardCasesView({ card, draft, edit, decide }: CardViewProps<"hard_cases">) {
  const t = useWords(words);
  const { word } = useWording();
  const options = draft.labels.map((value) => ({
    value,
    label: value === "refuse" ? t("refuse") : word(LABELS[draft.job], value),
  }));
  return (
    <Section title={t("title")} hint={t("hint")} target="cases">
      <ul className="divide-y rounded-lg border">
        {draft.cases.map(({ accept, subject, text, expect, why }, place) => (
          <li key={place} className="flex flex-wrap items-start gap-3 p-3">
            <Checkbox
              bare
              label={t("keep", { number: place + 1 })}
              checked={accept}
              onCommit={(keeps) => edit({ op: "accept_cases", accept: { [place]: keeps } })}
            />
            <div className="min-w-0 grow basis-72 wrap-anywhere">
              <p className="font-medium">{subject}</p>
              <p className="whitespace-pre-wrap">{text}</p>
              <p className="mt-1 text-xs text-muted">{why}</p>
            </div>
            <Select
              className="w-64"
              label={t("expected")}
              options={options}
              value={expect}
              onCommit={(label) => edit({ op: "accept_cases", expect: { [place]: label } })}
            />
          </li>
        ))}
      </ul>
      <Discard card={card} decide={decide} icon={Ban} />
    </Section>
  );
}
