import { queryOptions, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";

import { Badge, Button, Checkbox, FormDialog, Notice, toast } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

export type Mailbox = Schemas["MailboxView"];

export const mailboxesQuery = queryOptions({
  queryKey: ["mailboxes", "settings"],
  queryFn: () => unwrap(api.GET("/settings/mailboxes")),
  refetchInterval: 5000,
});

export function useMailboxesChanged() {
  const client = useQueryClient();
  return () =>
    client.invalidateQueries({
      predicate: ({ queryKey: [name] }) => name === "mailboxes" || name === "senders",
    });
}

export function MailboxRow({ mailbox, onReconnect }: { mailbox: Mailbox; onReconnect: () => void }) {
  const t = useWords(words);
  const { say } = useWording();
  const changed = useMailboxesChanged();
  const [leaving, setLeaving] = useState(false);
  const { address, problem, lag_seconds, waiting } = mailbox;
  const params = { path: { mailbox_id: mailbox.id } };

  async function test() {
    const { works, message } = await unwrap(api.POST("/settings/mailboxes/{mailbox_id}/test", { params }));
    toast(say(message), works ? undefined : "danger");
    if (works) await unwrap(api.POST("/settings/mailboxes/{mailbox_id}/check", { params }));
  }

  return (
    <li aria-label={address} className="space-y-2.5 p-4">
      <div className="flex flex-wrap items-start justify-between gap-2">
        <div className="min-w-0">
          <p className="flex flex-wrap items-center gap-x-2 font-medium wrap-anywhere">
            {address} <Badge>{mailbox.account ? mailbox.account.imap.host : "Gmail"}</Badge>
          </p>
          <p className="text-xs text-muted">
            {lag_seconds < 60 ? t("upToDate") : t("behind", { count: Math.round(lag_seconds / 60) })}{" "}
            {waiting > 0 && t("waiting", { count: waiting })}
          </p>
        </div>
        <div className="flex flex-wrap gap-1.5">
          <Button small onClick={test}>
            {t("test")}
          </Button>
          <Button small variant={mailbox.needs_reconnect ? "primary" : "plain"} onClick={onReconnect}>
            {t("reconnect")}
          </Button>
          <Button small variant="danger" onClick={() => setLeaving(true)}>
            {t("disconnect")}
          </Button>
        </div>
      </div>
      {problem && <Notice tone="danger">{say(problem)}</Notice>}
      {mailbox.failed_messages.map((message) => (
        <FailedMessage key={message.id} message={message} />
      ))}
      <Checkbox
        label={t("forManagers")}
        hint={t("forManagersHint")}
        readOnly={mailbox.is_a_managers_own}
        checked={mailbox.for_managers || mailbox.is_a_managers_own}
        onCommit={(for_managers) =>
          unwrap(api.PUT("/settings/mailboxes/{mailbox_id}", { params, body: { for_managers } })).then(
            changed,
          )
        }
      />
      {leaving && (
        <FormDialog
          title={t("disconnectTitle", { address })}
          description={t("disconnectMeans")}
          submitLabel={t("disconnect")}
          onSubmit={() => unwrap(api.DELETE("/settings/mailboxes/{mailbox_id}", { params })).then(changed)}
          onClose={() => setLeaving(false)}
        />
      )}
    </li>
  );
}

function FailedMessage({ message: { id, received_at, problem } }: { message: Schemas["FailedMessage"] }) {
  const t = useWords(words);
  const { say, format } = useWording();
  const changed = useMailboxesChanged();
  const actions = (["retry", "dismiss"] as const).map((action) => (
    <Button
      key={action}
      small
      onClick={() =>
        unwrap(
          api.POST(`/settings/failed-messages/{copy_id}/${action}`, { params: { path: { copy_id: id } } }),
        ).then(changed)
      }
    >
      {t(action)}
    </Button>
  ));
  return (
    <Notice tone="warning" actions={actions}>
      {received_at ? t("failedAt", { when: format.dateTime(received_at) }) : t("failed")}{" "}
      {problem && say(problem)}
    </Notice>
  );
}
