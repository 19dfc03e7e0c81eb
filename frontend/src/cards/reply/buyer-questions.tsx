import { CircleCheck, CircleHelp, CircleMinus } from "lucide-react";

import type { CardViewProps } from "@/cards";
import { Button, Section, TextArea } from "@/kit";
import { useWords } from "@/lib/words";

import { words } from "./words";

export function BuyerQuestions({ draft, readOnly, edit }: CardViewProps<"reply">) {
  const t = useWords(words);
  return (
    <Section
      title={t("buyerAsks")}
      hint={!readOnly && t("answersGoIn")}
      className="bg-sunken px-3.5 pt-2 pb-3"
    >
      <ul className="space-y-3">
        {draft.questions.map(({ text, answer, skipped_by }, index) => (
          <li key={index} data-target={`question:${index}`} className="flex gap-2">
            {answer ? (
              <CircleCheck className="mt-0.5 text-success" />
            ) : skipped_by ? (
              <CircleMinus className="mt-0.5 text-muted" />
            ) : (
              <CircleHelp className="mt-0.5 text-warning" />
            )}
            <div className="min-w-0 grow">
              <p className="mb-1 wrap-anywhere">{text}</p>
              <div className="flex items-start gap-2">
                <TextArea
                  label={t("answerTo", { question: text })}
                  className="grow [&>label]:sr-only"
                  rows={1}
                  placeholder={skipped_by ? t("leftOutBy", { name: skipped_by }) : t("yourAnswer")}
                  value={answer}
                  onCommit={(answer) => edit({ op: "answer", index, answer })}
                />
                {!readOnly && !answer && !skipped_by && (
                  <Button
                    aria-label={`${t("leaveOut")}: ${text}`}
                    onClick={() => edit({ op: "answer", index, skip: true })}
                  >
                    {t("leaveOut")}
                  </Button>
                )}
              </div>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
