import { MailX } from "lucide-react";
import { useState } from "react";

import { CardActions, type CardViewProps } from "@/cards";
import { Button, FormDialog, MailView, Select, TextArea } from "@/kit";
import type { Language } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";
import { LANGUAGES } from "@/shell/language";

import { words } from "../reply/words";
import { Envelope } from "../shared/envelope";
import { WithEvidence } from "../shared/with-evidence";

export default function LetterView(props: CardViewProps<"letter">) {
  const { card, draft, edit, decide } = props;
  const t = useWords(words);
  const { actionLabel } = useWording();
  const [wanted, setWanted] = useState<Language | null>(null);
  const translate = (language: Language) => edit({ op: "set_language", language });
  const mail = { key: "mail", title: t("buyersMail"), content: <MailView mailId={draft.mail_id} /> };

  return (
    <WithEvidence evidence={[mail]}>
      <Envelope {...props}>
        <div className="space-y-1 p-1.5">
          <Select
            bare
            className="w-fit"
            label={t("language")}
            options={LANGUAGES}
            value={draft.language}
            onCommit={draft.body_edited_by ? setWanted : translate}
          />
          <TextArea
            bare
            label={t("text")}
            target="body"
            rows={10}
            value={draft.body}
            onCommit={(body) => edit({ op: "set_words", body })}
          />
        </div>
      </Envelope>
      <CardActions>
        <Button icon={MailX} onClick={({ detail }) => detail > 1 || decide("discard")}>
          {actionLabel(card.kind, "discard")}
        </Button>
      </CardActions>
      {wanted && (
        <FormDialog
          title={t("replaceTitle")}
          description={t("replaceWarning")}
          submitLabel={t("replace")}
          onSubmit={() => translate(wanted)}
          onClose={() => setWanted(null)}
        />
      )}
    </WithEvidence>
  );
}
