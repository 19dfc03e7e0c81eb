import { useState } from "react";

import { type CardViewProps, FindingNotes } from "@/cards";
import { FormDialog, Section, Select, TextArea } from "@/kit";
import type { Language, Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";
import { LANGUAGES } from "@/shell/language";

import { words as replyWords } from "../reply/words";
import { Envelope, type EnvelopeProps } from "../shared/envelope";
import { words } from "./words";

type Props = CardViewProps<"price_request"> & { mail: Schemas["SupplierMail"] };

export function SupplierMail({ card, mail, readOnly, edit }: Props) {
  const t = useWords(words);
  const r = useWords(replyWords);
  const [wanted, setWanted] = useState<Language | null>(null);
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
  const translate = (language: Language) =>
    edit({ op: "edit_mail", supplier, edit: { op: "set_language", language } });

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
        <div className="space-y-1 p-1.5">
          <Select
            bare
            className="w-fit"
            label={r("language")}
            options={LANGUAGES}
            value={mail.language}
            onCommit={mail.body_edited_by ? setWanted : translate}
          />
          <TextArea
            bare
            label={r("text")}
            rows={10}
            value={mail.body}
            onCommit={(body) => editMail({ op: "set_words", body })}
          />
        </div>
      </Envelope>
      {wanted && (
        <FormDialog
          title={r("replaceTitle")}
          description={r("replaceWarning")}
          submitLabel={r("replace")}
          onSubmit={() => translate(wanted)}
          onClose={() => setWanted(null)}
        />
      )}
    </Section>
  );
}
