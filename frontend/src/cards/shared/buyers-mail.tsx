import { useQuery } from "@tanstack/react-query";

import { Loaded, MailView } from "@/kit";
import { rfqQuery } from "@/lib/api/queries";
import type { Card } from "@/lib/api/types";
import { useWords, type Words } from "@/lib/words";

import type { Evidence } from "./with-evidence";

const words = {
  buyersMail: { en: "Buyer's mail", vi: "Thư của khách", th: "อีเมลของลูกค้า" },
} satisfies Words;

/** The mail that began the card's RFQ, for a draft that does not name it. */
export function useBuyersMail({ rfq_id }: Card, className?: string): Evidence {
  const t = useWords(words);
  const content = <div className={className}>{rfq_id && <RfqMail rfqId={rfq_id} />}</div>;
  return { key: "mail", title: t("buyersMail"), content };
}

function RfqMail({ rfqId }: { rfqId: string }) {
  return <Loaded query={useQuery(rfqQuery(rfqId))}>{(rfq) => <MailView mailId={rfq.mail_id} />}</Loaded>;
}
