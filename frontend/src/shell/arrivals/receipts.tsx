import Link from "next/link";
import { useState } from "react";

import { useStart } from "@/cards/use-start";
import { Button, buttonClass, Notice, UploadProgress } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { uploadFile } from "@/lib/api/files";
import type { Schemas } from "@/lib/api/types";
import { cardHref, rfqHref } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

/** What has become of one mail. With neither `arrival` nor `error` it is still on its way. */
export type Receipt = { name: string; share: number; arrival?: Schemas["Arrival"]; error?: unknown };

/** Outlook's `.msg` counts, so that the server can say how to save it instead. */
export function isMail(file: File): boolean {
  return /\.(eml|msg)$/i.test(file.name) || file.type === "message/rfc822";
}

export function useReceipts() {
  const [receipts, setReceipts] = useState<Receipt[]>([]);

  async function receive(files: File[]): Promise<Receipt[]> {
    const all: Receipt[] = files.map(({ name }) => ({ name, share: 0 }));
    for (const [index, file] of files.entries()) {
      const note = (news: Partial<Receipt>) => {
        all[index] = { name: file.name, share: 1, ...news };
        setReceipts([...all]);
      };
      try {
        note({ share: 0 });
        const uploaded = await uploadFile(file, (share) => note({ share }));
        note({ arrival: await unwrap(api.POST("/mails", { body: { file: uploaded } })) });
      } catch (error) {
        note({ error });
      }
    }
    return all;
  }

  return { receipts, setReceipts, receive };
}

export function ReceiptLine({
  receipt: { name, share, arrival, error },
  onLeave,
}: {
  receipt: Receipt;
  onLeave: () => void;
}) {
  const t = useWords(words);
  const { explain } = useWording();
  const start = useStart();
  const named = (text: string) => (
    <>
      <p className="font-medium">{name}</p>
      {text}
    </>
  );

  if (error) return <Notice tone="danger">{named(explain(error))}</Notice>;
  if (!arrival) return <UploadProgress name={name} share={share} />;
  if (arrival.outcome === "muted") {
    const readAnyway = () => start("intake-email", { mail_id: arrival.mail_id }).then(onLeave);
    return (
      <Notice
        tone="warning"
        actions={
          <Button small onClick={readAnyway}>
            {t("readAnyway")}
          </Button>
        }
      >
        {named(t("muted"))}
      </Notice>
    );
  }
  const href = arrival.rfq_id ? rfqHref(arrival.rfq_id) : arrival.card_id && cardHref(arrival.card_id);
  if (!href) return <Notice>{named(t("withManager"))}</Notice>;
  const link = (
    <Link href={href} onClick={onLeave} className={buttonClass({ small: true })}>
      {t(arrival.rfq_id ? "openRfq" : "openCard")}
    </Link>
  );
  return (
    <Notice tone={arrival.outcome === "new" ? "success" : "neutral"} actions={link}>
      {named(t(arrival.outcome))}
    </Notice>
  );
}
