import type { CardViewProps } from "@/cards";
import { Section, Select } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

const INTENTS = [
  "question",
  "samples",
  "documents",
  "status",
  "complaint",
  "change",
  "payment",
  "meeting",
  "shipping",
  "information",
] as const;
const URGENCIES = ["high", "normal", "low"] as const;

export function Analysis({ draft: { analysis }, edit }: CardViewProps<"answer">) {
  const t = useWords(words);
  const { word } = useWording();
  return (
    <Section title={t("inShort")}>
      <p className="mb-3 wrap-anywhere">{analysis.summary}</p>
      <div className="grid max-w-md grid-cols-2 gap-3">
        <Select
          label={t("about")}
          options={INTENTS.map((value) => ({ value, label: word("intent", value) }))}
          value={analysis.intent}
          onCommit={(intent) => edit({ op: "set_analysis", intent })}
        />
        <Select
          label={t("urgency")}
          options={URGENCIES.map((value) => ({ value, label: word("urgency", value) }))}
          value={analysis.urgency}
          onCommit={(urgency) => edit({ op: "set_analysis", urgency })}
        />
      </div>
    </Section>
  );
}
