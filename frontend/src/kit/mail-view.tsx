import { useQuery } from "@tanstack/react-query";
import { useState } from "react";

import { threadQuery } from "@/lib/api/queries";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { FileLink } from "./files";
import { Loaded } from "./layout";
import { words } from "./words";

export function addressLine({ name, address }: Schemas["Address"]): string {
  return name ? `${name} <${address}>` : address;
}

/** A stored mail, always as plain text, with the rest of its thread folded around it. */
export function MailView({ mailId }: { mailId: string }) {
  return (
    <Loaded query={useQuery(threadQuery(mailId))}>
      {(mails) => (
        <div className="space-y-1.5">
          {mails.map(({ id, mail, received_at }) =>
            id === mailId ? (
              <Letter key={id} mail={mail} />
            ) : (
              <Folded key={id} mail={mail} at={received_at} />
            ),
          )}
        </div>
      )}
    </Loaded>
  );
}

function Folded({ mail, at }: { mail: Schemas["Mail"]; at: string }) {
  const { format } = useWording();
  const [open, setOpen] = useState(false);
  if (open) return <Letter mail={mail} />;
  return (
    <button
      type="button"
      aria-expanded={false}
      onClick={() => setOpen(true)}
      className="flex w-full gap-2 rounded-lg border px-4 py-2 text-left text-xs text-muted hover:bg-sunken"
    >
      <span className="max-w-40 shrink-0 truncate font-medium text-ink">
        {mail.sender?.name || mail.sender?.address}
      </span>
      <span className="grow truncate">{mail.text.slice(0, 200)}</span>
      <span className="shrink-0">{format.shortDate(at)}</span>
    </button>
  );
}

function Letter({ mail }: { mail: Schemas["Mail"] }) {
  const t = useWords(words);
  const { format } = useWording();
  const [whole, setWhole] = useState(false);
  return (
    <div className="min-w-0 rounded-lg border bg-sunken wrap-anywhere">
      <div className="border-b px-4 py-3 text-xs text-muted">
        <p className="mb-0.5 text-sm font-semibold text-ink">{mail.subject || t("noSubject")}</p>
        <p className="flex flex-wrap justify-between gap-x-3">
          {mail.sender && <span className="text-ink">{addressLine(mail.sender)}</span>}
          {mail.sent_at && (
            <span>{mail.message_id ? format.dateTime(mail.sent_at) : format.date(mail.sent_at)}</span>
          )}
        </p>
        {mail.to.length > 0 && <p>{t("to", { people: mail.to.map(addressLine).join(", ") })}</p>}
        {mail.cc.length > 0 && <p>{t("cc", { people: mail.cc.map(addressLine).join(", ") })}</p>}
        {mail.forwarded_by && <p>{t("forwardedBy", { name: addressLine(mail.forwarded_by) })}</p>}
      </div>
      <div className="space-y-3 px-4 py-3">
        <p className="whitespace-pre-wrap">{(whole ? mail.full_text : mail.text).trim()}</p>
        {mail.full_text.trim() !== mail.text.trim() && (
          <button type="button" className="link text-xs" onClick={() => setWhole(!whole)}>
            {t(whole ? "showNewWords" : "showWholeMail")}
          </button>
        )}
        {mail.attachments.length > 0 && (
          <div className="flex flex-wrap gap-1.5">
            {mail.attachments.map((file, index) => (
              <FileLink key={index} file={file} />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
