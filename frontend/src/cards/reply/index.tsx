import { MailX } from "lucide-react";

import type { CardViewProps } from "@/cards";
import { MailView, Notice, PdfPreview } from "@/kit";
import { useWords } from "@/lib/words";

import { type Evidence, WithEvidence } from "../shared/with-evidence";
import { Attachments } from "./attachments";
import { Body } from "./body";
import { BuyerQuestions } from "./buyer-questions";
import { Comparison } from "./comparison";
import { Envelope } from "./envelope";
import { words } from "./words";

export default function ReplyView(props: CardViewProps<"reply">) {
  const { card, draft } = props;
  const t = useWords(words);

  const evidence: Evidence[] = [
    { key: "pdf", title: t("quotation"), content: <PdfPreview file={draft.pdf} /> },
    { key: "mail", title: t("buyersMail"), content: <MailView mailId={draft.mail_id} /> },
  ];
  if (draft.comparison.length > 0) {
    evidence.push({ key: "last", title: t("lastReply"), content: <Comparison lines={draft.comparison} /> });
  }

  return (
    <WithEvidence evidence={evidence}>
      <div className="space-y-3">
        {(card.status === "open" || card.status === "working") && (
          <Notice icon={MailX}>{t("noMailbox")}</Notice>
        )}
        <div className="divide-y rounded-lg border shadow-xs">
          <Envelope {...props} />
          {draft.questions.length > 0 && <BuyerQuestions {...props} />}
          <Body {...props} />
          <Attachments {...props} />
        </div>
      </div>
    </WithEvidence>
  );
}
