import { useState } from "react";

import { FormDialog, Select, TextArea } from "@/kit";
import type { Language, Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";
import { LANGUAGES } from "@/shell/language";

import { words } from "../reply/words";

type Props = {
  draft: Pick<Schemas["CardDrafts"]["letter"], "language" | "body" | "body_edited_by">;
  edit: (edit: Schemas["SetLanguage"] | Schemas["SetWords"]) => Promise<void>;
  target?: string;
};

/** The language and words of a mail that carries no quotation. */
export function LetterText({ draft, edit, target }: Props) {
  const t = useWords(words);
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
        target={target}
        rows={10}
        value={draft.body}
        onCommit={(body) => edit({ op: "set_words", body })}
      />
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
