import { useState } from "react";

import { FormDialog, LongInput, Select } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

const KINDS = ["rfq", "followup", "supplier", "internal", "spam"] as const;

type Props = {
  draft: Schemas["IntakeDraft"];
  onRead: (correction: Schemas["ReadAgain"]) => Promise<void>;
  onClose: () => void;
};

export function ReadAgainDialog({ draft, onRead, onClose }: Props) {
  const t = useWords(words);
  const { actionLabel } = useWording();
  const [kind, setKind] = useState(draft.kind);
  const [note, setNote] = useState("");
  const label = actionLabel("intake", "read_again");

  return (
    <FormDialog
      title={label}
      description={draft.styles_edited_by || draft.terms_edited_by ? t("editsStay") : undefined}
      submitLabel={label}
      onSubmit={() => onRead({ kind, note: kind === "rfq" ? note : "" })}
      onClose={onClose}
    >
      <Select
        label={t("readAs")}
        hint={kind === "supplier" && t("goesToManager")}
        options={KINDS.map((value) => ({ value, label: t(value) }))}
        value={kind}
        onCommit={setKind}
      />
      {kind === "rfq" && (
        <LongInput
          label={t("correction")}
          hint={t("correctionHint")}
          rows={3}
          placeholder={t("correctionExample")}
          value={note}
          onChange={(event) => setNote(event.target.value)}
        />
      )}
    </FormDialog>
  );
}
