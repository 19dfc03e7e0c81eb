import { Check, CircleHelp } from "lucide-react";

import type { CardViewProps } from "@/cards";
import { Button, Notice, Section } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

const CONFIRMABLE = ["answering.figure", "answering.overstep", "answering.answered_before"];

/** What goes only if a person says that they mean it. */
export function Doubts({ card, readOnly, edit }: CardViewProps<"answer">) {
  const t = useWords(words);
  const { say } = useWording();
  const doubts = card.findings.blockers.filter(({ message }) => CONFIRMABLE.includes(message.code));
  return (
    <div className="space-y-1 p-1.5 empty:hidden">
      {doubts.map(({ message }) => {
        const text = message.args.words ?? "";
        const confirm = (
          <Button small icon={Check} onClick={() => edit({ op: "confirm_figure", text })}>
            {t("iMeanIt")}
          </Button>
        );
        return (
          <Notice key={text} tone="warning" icon={CircleHelp} actions={!readOnly && confirm}>
            {say(message)}
          </Notice>
        );
      })}
    </div>
  );
}

export function Review({ draft: { review, round } }: CardViewProps<"answer">) {
  const t = useWords(words);
  const { say } = useWording();
  if (!review) return null;
  const reasons = [...review.reasons.map(({ message }) => say(message)), ...review.notes];
  return (
    <Section
      title={t("review", { score: Math.round(review.score * 100) })}
      hint={t("rounds", { count: round })}
    >
      <ul className="list-disc space-y-0.5 pl-5 text-muted wrap-anywhere">
        {(reasons.length ? reasons : [t("allPassed")]).map((reason, index) => (
          <li key={index}>{reason}</li>
        ))}
      </ul>
    </Section>
  );
}
