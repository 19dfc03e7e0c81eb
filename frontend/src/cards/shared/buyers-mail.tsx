import { useQuery } from "@tanstack/react-query";

import { Loaded } from "@/kit";
import { rfqQuery } from "@/lib/api/queries";
import type { Card, Rfq } from "@/lib/api/types";
import { useWords, type Words } from "@/lib/words";

import { AnswerableMail } from "./answerable-mail";
import type { Evidence } from "./with-evidence";

const words = {
  buyersMail: { en: "Buyer's mail", vi: "Thư của khách", th: "อีเมลของลูกค้า" },
  earlier: { en: "Earlier mail", vi: "Thư trước", th: "อีเมลก่อนหน้า" },
  imported: {
    en: "This quotation is from before Brain, so its request is not here.",
    vi: "Báo giá này có từ trước Brain nên không có thư yêu cầu.",
    th: "ใบเสนอราคานี้มีมาก่อน Brain จึงไม่มีอีเมลคำขอ",
  },
} satisfies Words;

/** The mail that began the card's RFQ, for a draft that does not name it. */
export function useBuyersMail({ rfq_id }: Card, className?: string): Evidence {
  const t = useWords(words);
  const content = <div className={className}>{rfq_id && <RfqMail rfqId={rfq_id} />}</div>;
  return { key: "mail", title: t("buyersMail"), content };
}

/** The buyer's answers to a quotation, newest first, or else the request. */
export function useAnswers(card: Card, mailIds: string[]): Evidence[] {
  const t = useWords(words);
  const request = useBuyersMail(card);
  if (mailIds.length === 0) return [request];
  return mailIds.toReversed().map((id, index) => ({
    key: id,
    title: t(index ? "earlier" : "buyersMail"),
    content: <AnswerableMail mailId={id} />,
  }));
}

export function Request({ rfq }: { rfq: Rfq }) {
  const t = useWords(words);
  return rfq.is_imported ? (
    <p className="text-muted">{t("imported")}</p>
  ) : (
    <AnswerableMail mailId={rfq.mail_id} />
  );
}

function RfqMail({ rfqId }: { rfqId: string }) {
  return <Loaded query={useQuery(rfqQuery(rfqId))}>{(rfq) => <Request rfq={rfq} />}</Loaded>;
}
