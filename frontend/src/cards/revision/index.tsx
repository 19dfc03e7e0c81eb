import type { CardViewProps } from "@/cards";
import { useAnswers } from "@/cards/shared/buyers-mail";
import { Questions } from "@/cards/shared/questions";
import { WithEvidence } from "@/cards/shared/with-evidence";
import { useCardNames } from "@/cards/stages";
import { CurrencySelect, NumberField, Section, Select, TextField } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { INCOTERMS } from "../shared/vocabulary";
import { Style } from "./style";
import { words } from "./words";

export default function RevisionView(props: CardViewProps<"revision">) {
  const { card, draft, edit } = props;
  const t = useWords(words);
  const { say } = useWording();
  const { stageName } = useCardNames();
  const { terms } = draft;
  return (
    <WithEvidence narrow evidence={useAnswers(card, draft.mail_ids)}>
      <Questions {...props} />
      {draft.styles.map((style) => (
        <Style key={style.id} style={style} {...props} />
      ))}
      <Section title={t("terms")}>
        <div className="grid grid-cols-2 gap-3 @lg:grid-cols-4">
          <Select
            label="Incoterm"
            options={INCOTERMS}
            value={terms.incoterm}
            onCommit={(incoterm) => edit({ op: "change_terms", incoterm })}
          />
          <TextField
            label={t("place")}
            value={terms.named_place}
            onCommit={(named_place) => edit({ op: "change_terms", named_place })}
          />
          <CurrencySelect
            label={t("currency")}
            value={terms.currency}
            onCommit={(currency: string) => edit({ op: "change_terms", currency })}
          />
          <NumberField
            required
            mode="whole"
            label={t("validDays")}
            value={terms.valid_days}
            onCommit={(days) => edit({ op: "change_terms", valid_days: Number(days) })}
          />
        </div>
      </Section>
      <Section title={t("changes", { revision: draft.revision })}>
        <ul className="list-disc space-y-0.5 pl-5 wrap-anywhere">
          {draft.changes.map((change, index) => (
            <li key={index}>{say(change)}</li>
          ))}
        </ul>
        <p className="mt-2 text-xs text-muted">
          {t("next", { stages: draft.stages.map(stageName).join(" → ") })}
        </p>
      </Section>
    </WithEvidence>
  );
}
