import { type CardViewProps, FindingNotes } from "@/cards";
import { Section } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { Envelope, type EnvelopeProps } from "../shared/envelope";
import { LetterText } from "../shared/letter-text";
import { words } from "./words";

type Props = CardViewProps<"price_request"> & { mail: Schemas["SupplierMail"] };

export function SupplierMail({ card, mail, readOnly, edit }: Props) {
  const t = useWords(words);
  const { supplier } = mail;
  const target = `mail:${supplier}`;
  const editMail: EnvelopeProps["edit"] = (change) =>
    edit(({ mails }) => ({
      op: "edit_mail",
      supplier,
      edit:
        typeof change === "function"
          ? change(mails.find((each) => each.supplier === supplier) ?? mail)
          : change,
    }));

  return (
    <Section
      title={t("mailTo", { name: supplier })}
      hint={mail.mailbox && !readOnly && t("leavesAtOnce")}
      target={target}
      className="max-w-3xl"
    >
      <div className="mb-2 empty:hidden">
        <FindingNotes target={target} />
      </div>
      <Envelope card={card} readOnly={readOnly} draft={mail} edit={editMail}>
        <LetterText draft={mail} edit={(change) => edit({ op: "edit_mail", supplier, edit: change })} />
      </Envelope>
    </Section>
  );
}
