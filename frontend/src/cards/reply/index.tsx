import type { CardViewProps } from "@/cards";
import { MailView, PdfPreview } from "@/kit";
import { useWords } from "@/lib/words";

import { Envelope } from "../shared/envelope";
import { type Evidence, WithEvidence } from "../shared/with-evidence";
import { Attachments } from "./attachments";
import { Body } from "./body";
import { BuyerQuestions } from "./buyer-questions";
import { Comparison } from "./comparison";
import { words } from "./words";

export default function ReplyView(props: CardViewProps<"reply">) {
  const { draft } = props;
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
      <Envelope {...props}>
        {draft.questions.length > 0 && <BuyerQuestions {...props} />}
        <Body {...props} />
        <Attachments {...props} />
      </Envelope>
    </WithEvidence>
  );
}
