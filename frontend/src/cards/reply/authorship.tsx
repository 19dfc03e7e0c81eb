import { Sparkles } from "lucide-react";

import type { CardViewProps } from "@/cards";
import { Notice } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

/** What a model had to do with the text, or why its words are not in it. */
export function Authorship({ draft }: CardViewProps<"reply">) {
  const t = useWords(words);
  const { say, format } = useWording();
  const { passages, model_note, tone_signals, body_edited_by } = draft;
  const inBody = passages && [passages.opening, passages.closing].some((text) => draft.body.includes(text));
  const remarks = [
    inBody && t("modelWrote"),
    tone_signals.length > 0 && t("toneFrom", { list: format.list(tone_signals.map((text) => `“${text}”`)) }),
  ].filter(Boolean);
  return (
    <>
      {model_note && (
        <Notice tone="warning">
          {say(model_note)} {!passages && !body_edited_by && t("standardWording")}
        </Notice>
      )}
      {remarks.length > 0 && (
        <p className="flex gap-1.5 px-2 text-xs wrap-anywhere text-muted">
          <Sparkles className="mt-px size-3.5" />
          {remarks.join(" ")}
        </p>
      )}
    </>
  );
}
