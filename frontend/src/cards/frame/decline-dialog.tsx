import { useState } from "react";

import { FormDialog, Input } from "@/kit";
import { useWords } from "@/lib/words";

import { words } from "./words";

type Props = { name: string; onDecline: (reason: string) => Promise<unknown>; onClose: () => void };

export function DeclineDialog({ name, onDecline, onClose }: Props) {
  const t = useWords(words);
  const [reason, setReason] = useState("");
  return (
    <FormDialog
      title={t("declineTitle", { name })}
      description={t("declineMeans")}
      submitLabel={t("declineStyle")}
      onSubmit={() => onDecline(reason.trim())}
      onClose={onClose}
    >
      <Input
        label={t("reason")}
        maxLength={500}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
    </FormDialog>
  );
}
