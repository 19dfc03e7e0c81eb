import { MailX } from "lucide-react";
import { useState } from "react";

import { CardActions } from "@/cards";
import { Button, FormDialog, Select, TextArea } from "@/kit";
import type { Card, Language, Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";
import { LANGUAGES } from "@/shell/language";

import { words } from "../reply/words";

type Edits = Schemas["CardEdits"];
type Props = {
  card: Card;
  draft: Pick<Schemas["CardDrafts"]["letter"], "language" | "body" | "body_edited_by">;
  edit: (edit: Extract<Edits["letter"], Edits["answer"]>) => Promise<void>;
  decide: (action: "discard") => Promise<void>;
};

/** The language and words of a mail that carries no quotation, and the button that drops it. */
export function LetterText({ card, draft, edit, decide }: Props) {
  const t = useWords(words);
  const { actionLabel } = useWording();
  const [wanted, setWanted] = useState<Language | null>(null);
  const translate = (language: Language) => edit({ op: "set_language", language });
  return (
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
    </div>
  );
}
