import { Check } from "lucide-react";
import Link from "next/link";

import type { CardViewProps } from "@/cards";
import { Button, Section, TextArea } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { words as replyWords } from "../reply/words";
import { words } from "./words";

type Props = CardViewProps<"answer">;

export function Points(props: Props) {
  const { analysis, has_tasks } = props.draft;
  const t = useWords(words);
  const { format } = useWording();
  const count = analysis.items.length;
  if (!count) return <p className="text-muted">{t("asksNothing")}</p>;
  const tasks = has_tasks && (
    <Link href="/tasks" className="link">
      {t("tasksMade", { count })}
    </Link>
  );
  return (
    <Section title={t("theyAsk")} hint={tasks}>
      <ul className="divide-y rounded-lg border">
        {analysis.items.map(({ text, due }, index) => (
          <li key={index} data-target={`point:${index}`} className="space-y-1 px-3 py-2.5">
            <p className="wrap-anywhere">
              {text}{" "}
              {due && <span className="text-xs text-muted">{t("due", { date: format.date(due) })}</span>}
            </p>
            <Answer {...props} index={index} question={text} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Answer({ draft, readOnly, edit, index, question }: Props & { index: number; question: string }) {
  const t = useWords({ ...replyWords, ...words });
  const { say } = useWording();
  const answer = draft.answers[index];
  if (!answer) return null;
  const isLeftOut = answer.origin === "left_out";
  return (
    <div className="flex items-start gap-2">
      <TextArea
        label={t("answerTo", { question })}
        className="grow [&>label]:sr-only"
        rows={1}
        placeholder={isLeftOut ? t("leftOutBy", { name: answer.settled_by ?? "" }) : t("willFollow")}
        value={answer.text}
        hint={answer.source ? say(answer.source) : answer.origin === "model" && t("byModel")}
        onCommit={(answer) => edit({ op: "answer", index, answer })}
      />
      {!readOnly && ["quotation", "earlier_mail"].includes(answer.origin) && !answer.settled_by && (
        <Button icon={Check} onClick={() => edit({ op: "confirm_answer", index })}>
          {t("confirm")}
        </Button>
      )}
      {!readOnly && (
        <Button
          aria-label={`${t(isLeftOut ? "putBack" : "leaveOut")}: ${question}`}
          onClick={() => edit({ op: "answer", index, skip: !isLeftOut })}
        >
          {t(isLeftOut ? "putBack" : "leaveOut")}
        </Button>
      )}
    </div>
  );
}
