import { useQueryClient } from "@tanstack/react-query";
import { Check, Download, LoaderCircle, MailWarning } from "lucide-react";

import { addressLine, Button, buttonClass, FileLink, Notice } from "@/kit";
import { api, API_ROOT, unwrap } from "@/lib/api/client";
import { rfqQuery } from "@/lib/api/queries";
import type { Schemas } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

/** Whether an approved reply has reached the buyer, and how to get it there. */
export function Delivery({ revision }: { revision: Schemas["RevisionView"] }) {
  const t = useWords(words);
  const { format, say, word } = useWording();
  const me = useMe();
  const client = useQueryClient();
  const { reply } = revision;
  if (!reply) return null;
  const people = reply.to.map(addressLine).join(", ");
  const maySend = me.roles.includes("merchandiser");

  async function markSent() {
    const rfq = await unwrap(
      api.POST("/revisions/{revision_id}/sent", { params: { path: { revision_id: revision.id } } }),
    );
    await client.invalidateQueries(rfqQuery(rfq.id));
  }

  if (reply.delivery === "sent") {
    return (
      <Notice tone="success">
        {t(reply.sent_by ? "sent" : "sentByBrain", {
          name: reply.sent_by ?? "",
          people,
          when: reply.sent_at ? format.dateTime(reply.sent_at) : "",
        })}
      </Notice>
    );
  }
  if (reply.delivery === "queued" || reply.delivery === "sending") {
    return (
      <Notice tone="accent" icon={LoaderCircle}>
        {t("sending", { people })}
      </Notice>
    );
  }
  if (reply.delivery !== "not_sent") {
    return (
      <Notice tone="danger">
        {word("delivery.advice", reply.delivery)} {reply.problem && say(reply.problem)} {t("settleInInbox")}
      </Notice>
    );
  }
  if (!revision.current) {
    const wentEarlier = maySend && (
      <Button small icon={Check} onClick={markSent}>
        {t("hadSent")}
      </Button>
    );
    return (
      <Notice tone="warning" actions={wentEarlier}>
        {t("overtakenReply")}
      </Notice>
    );
  }
  return (
    <section
      aria-label={t("delivery")}
      className="flex gap-3 rounded-lg border border-warning/30 bg-warning-soft p-4"
    >
      <MailWarning className="mt-0.5 size-5 text-warning" />
      <div className="min-w-0">
        <h2 className="text-base font-semibold">{t("notSent")}</h2>
        <p className="mt-0.5 max-w-2xl wrap-anywhere">{t("notSentHint", { people })}</p>
        {reply.problem && <p className="mt-1 max-w-2xl font-semibold">{say(reply.problem)}</p>}
        <div className="mt-3 flex flex-wrap items-center gap-2">
          <a
            href={`${API_ROOT}/revisions/${revision.id}/reply.eml`}
            download
            className={buttonClass({ variant: "primary" })}
          >
            <Download />
            {t("downloadReply")}
          </a>
          {maySend && (
            <Button icon={Check} onClick={markSent}>
              {t("haveSent")}
            </Button>
          )}
          {revision.pdf && <FileLink file={revision.pdf} />}
        </div>
      </div>
    </section>
  );
}
