import { useState } from "react";

import type { CardViewProps } from "@/cards";
import { FormDialog, LongInput } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

type Props = CardViewProps<"reply"> & { handWritten: boolean; onClose: () => void };

export function FeedbackDialog({ card, draft, decide, handWritten, onClose }: Props) {
  const t = useWords(words);
  const label = useWording().actionLabel(card.kind, "regenerate");
  const [typed, setTyped] = useState(draft.feedback);
  const feedback = typed.trim();
  const replaces = handWritten && !feedback;
  return (
    <FormDialog
      title={label}
      description={t("modelRewrites")}
      submitLabel={replaces ? t("replace") : label}
      onSubmit={() => decide("regenerate", { feedback })}
      onClose={onClose}
    >
      <LongInput
        label={t("feedback")}
        hint={handWritten ? t(replaces ? "emptyReplaces" : "typedStays") : undefined}
        placeholder={t("feedbackExample")}
        rows={3}
        maxLength={1000}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </FormDialog>
  );
}
