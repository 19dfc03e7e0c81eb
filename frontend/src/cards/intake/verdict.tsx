import { Archive, CircleCheck } from "lucide-react";

import { type CardViewProps, FindingNotes } from "@/cards";
import { Badge, Button, Confidence, Facts, Section } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

const SURE = 0.85;
const LIKELY = 0.6;

type Props = CardViewProps<"intake">;

/** What Brain takes the mail for, why, and from whom. */
export function Verdict(props: Props & { asksForStyles: boolean }) {
  const { draft, readOnly, decide, asksForStyles } = props;
  const t = useWords(words);
  const { say } = useWording();
  const personSaid = draft.confidence === 1 && draft.reasons.length === 0;
  const level = draft.confidence >= SURE ? "HIGH" : draft.confidence >= LIKELY ? "MEDIUM" : "LOW";

  return (
    <Section title={t(draft.kind)} hint={!personSaid && <Confidence level={level} />}>
      <p className="-mt-1 mb-3 wrap-anywhere text-muted">
        {personSaid ? t("personSaid") : draft.reasons.map(say).join(" ")}
      </p>
      <Sender {...props} />
      {!asksForStyles && !readOnly && (
        <div data-target="styles" className="mt-4 rounded-lg border bg-sunken p-3">
          <p className="mb-2">{t("nothingToQuote")}</p>
          <div className="flex flex-wrap gap-1.5">
            <Button variant="primary" icon={Archive} once onClick={() => decide("file")}>
              {t("fileIt")}
            </Button>
            <Button onClick={() => decide("read_again", { kind: "rfq" })}>{t("itIsAnRfq")}</Button>
          </div>
        </div>
      )}
    </Section>
  );
}

function Sender({ draft: { sender, client, company, kind } }: Props) {
  const t = useWords(words);
  const from = sender && (
    <>
      {sender.name} <span className="text-muted">{sender.address}</span>
    </>
  );
  const party = (
    <span className="flex flex-wrap items-center gap-x-2">
      {client?.name ?? company}
      {client ? (
        <Badge tone="success" icon={CircleCheck}>
          {t("knownClient")}
        </Badge>
      ) : (
        kind === "rfq" && <span className="text-muted">{t("clientIsNext")}</span>
      )}
    </span>
  );
  return (
    <div data-target="sender">
      <Facts
        facts={[
          [t("from"), from],
          [t("company"), (client || company || kind === "rfq") && party],
        ]}
      />
      <FindingNotes target="sender" />
    </div>
  );
}
