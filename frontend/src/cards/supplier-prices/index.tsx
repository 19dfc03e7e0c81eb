import { Undo2 } from "lucide-react";
import { useState } from "react";

import { CardActions, type CardViewProps } from "@/cards";
import { Button, Section } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { AnswerableMail } from "../shared/answerable-mail";
import { SupplierPicker } from "../shared/supplier-picker";
import { WithEvidence } from "../shared/with-evidence";
import { ListQuestions } from "./list-questions";
import { Proposal } from "./proposal";
import { words } from "./words";

export default function SupplierPricesView(props: CardViewProps<"supplier_prices">) {
  const { card, draft, readOnly, edit, decide } = props;
  const t = useWords(words);
  const { actionLabel } = useWording();
  const [picking, setPicking] = useState(false);
  const mail = { key: "mail", title: t("mail"), content: <AnswerableMail mailId={draft.mail_id} /> };
  const choose = !readOnly && (
    <Button small data-answer onClick={() => setPicking(true)}>
      {t(draft.supplier ? "otherSupplier" : "chooseSupplier")}
    </Button>
  );

  return (
    <WithEvidence narrow evidence={[mail]}>
      <ListQuestions {...props} />
      <Section
        title={draft.supplier ? t("pricesOf", { name: draft.supplier }) : t("prices")}
        target="supplier"
        actions={choose}
      >
        <ul className="divide-y rounded-lg border empty:hidden">
          {draft.proposals.map((proposal) => (
            <Proposal key={proposal.id} {...props} proposal={proposal} />
          ))}
        </ul>
      </Section>
      <CardActions>
        <Button icon={Undo2} once onClick={() => decide("not_prices")}>
          {actionLabel(card.kind, "not_prices")}
        </Button>
      </CardActions>
      {picking && (
        <SupplierPicker
          onPick={(name) => edit({ op: "set_supplier", name })}
          onClose={() => setPicking(false)}
        />
      )}
    </WithEvidence>
  );
}
