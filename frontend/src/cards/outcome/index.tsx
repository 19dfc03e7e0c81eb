import { type CardViewProps, FindingNotes } from "@/cards";
import { useAnswers } from "@/cards/shared/buyers-mail";
import { Questions } from "@/cards/shared/questions";
import { WithEvidence } from "@/cards/shared/with-evidence";
import { Button, Section, Select, TextField } from "@/kit";
import { useFormat, useWords } from "@/lib/words";

import { words } from "./words";

type Props = CardViewProps<"outcome">;

const OUTCOMES = ["won", "lost", "dropped"] as const;
const USUAL_REASONS = ["price", "leadTime", "minimum", "noAnswer"] as const;

export default function OutcomeView(props: Props) {
  return (
    <WithEvidence evidence={useAnswers(props.card, props.draft.mail_ids)}>
      <Questions {...props} />
      {props.draft.styles.map((style) => (
        <Style key={style.id} style={style} {...props} />
      ))}
    </WithEvidence>
  );
}

function Style({ style, readOnly, edit }: Props & { style: Props["draft"]["styles"][number] }) {
  const t = useWords(words);
  const format = useFormat();
  const { outcome, price_id, reason } = style.result;
  const change = { op: "set_outcome", id: style.id } as const;
  const prices = style.prices.map(({ id, revision, quantity, unit_price, currency }) => ({
    value: id,
    label: t("offer", { revision, quantity, price: format.money(unit_price, currency) }),
  }));
  return (
    <Section title={style.label} target={style.id} className="rounded-lg border p-4 pt-3">
      <div className="grid gap-3 @md:grid-cols-[11rem_minmax(0,1fr)]">
        <Select
          label={t("outcome")}
          none={t("open")}
          options={OUTCOMES.map((value) => ({ value, label: t(value) }))}
          value={OUTCOMES.find((each) => each === outcome) ?? null}
          onCommit={(outcome: (typeof OUTCOMES)[number] | null) => edit({ ...change, outcome })}
        />
        {outcome === "won" && (
          <Select
            label={t("wonAt")}
            options={prices}
            value={price_id}
            onCommit={(price_id) => edit({ ...change, price_id })}
          />
        )}
        {outcome && outcome !== "won" && (
          <TextField label={t("reason")} value={reason} onCommit={(reason) => edit({ ...change, reason })} />
        )}
      </div>
      {outcome === "lost" && !reason && !readOnly && (
        <div className="mt-2 flex flex-wrap gap-1.5">
          {USUAL_REASONS.map((each) => (
            <Button key={each} small onClick={() => edit({ ...change, reason: t(each) })}>
              {t(each)}
            </Button>
          ))}
        </div>
      )}
      <FindingNotes target={style.id} />
    </Section>
  );
}
