import { useState } from "react";

import { Checkbox, Dialog, Input, LongInput, Select, toast, useForm } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { useWords } from "@/lib/words";

import { Submit } from "../submit";
import { type Mailbox, useMailboxesChanged } from "./mailbox";
import { words } from "./words";

const USUAL_PORTS = { imap: { tls: 993, starttls: 143 }, smtp: { tls: 465, starttls: 587 } };
const SECURITIES = [
  { value: "tls", label: "SSL/TLS" },
  { value: "starttls", label: "STARTTLS" },
] as const;

export function ImapDialog({ mailbox, onClose }: { mailbox?: Mailbox; onClose: () => void }) {
  const t = useWords(words);
  const changed = useMailboxesChanged();
  const account = mailbox?.account;
  const [security, setSecurity] = useState({
    imap: account?.imap.security ?? "tls",
    smtp: account?.smtp.security ?? "tls",
  });
  const [copyToSent, setCopyToSent] = useState(account?.copy_to_sent ?? true);
  const initial = {
    address: mailbox?.address ?? "",
    username: account?.username ?? "",
    password: "",
    imap_host: account?.imap.host ?? "",
    imap_port: String(account?.imap.port ?? USUAL_PORTS.imap.tls),
    smtp_host: account?.smtp.host ?? "",
    smtp_port: String(account?.smtp.port ?? USUAL_PORTS.smtp.tls),
    certificate: account?.certificate ?? "",
  };
  const form = useForm(initial, async (values) => {
    const { address, password, certificate } = values;
    const server = (kind: "imap" | "smtp") => ({
      host: values[`${kind}_host`].trim(),
      port: Number(values[`${kind}_port`]),
      security: security[kind],
    });
    const username = values.username.trim() || address;
    const body = {
      address,
      username,
      password,
      certificate,
      imap: server("imap"),
      smtp: server("smtp"),
      copy_to_sent: copyToSent,
    };
    await unwrap(api.POST("/settings/mailboxes", { body }));
    toast(t("connected", { address }));
    await changed();
    onClose();
  });
  const plain = { autoComplete: "off", autoCapitalize: "none", spellCheck: false };

  return (
    <Dialog title={t("imap")} description={t("imapMeans")} onClose={onClose}>
      <form onSubmit={form.onSubmit} className="space-y-3">
        <Input
          label={t("address")}
          type="email"
          required
          readOnly={Boolean(mailbox)}
          {...plain}
          {...form.field("address")}
        />
        <div className="grid gap-3 sm:grid-cols-2">
          <Input
            label={t("username")}
            placeholder={form.values.address}
            {...plain}
            {...form.field("username")}
          />
          <Input
            label={t("password")}
            hint={mailbox && t("kept")}
            type="password"
            autoComplete="new-password"
            required={!mailbox}
            {...form.field("password")}
          />
        </div>
        {(["imap", "smtp"] as const).map((kind) => (
          <div
            key={kind}
            role="group"
            aria-label={t(`${kind}Server`)}
            className="grid grid-cols-[1fr_7rem_4.5rem] gap-2"
          >
            <Input label={t(`${kind}Server`)} required {...plain} {...form.field(`${kind}_host`)} />
            <Select
              label={t("security")}
              options={SECURITIES}
              value={security[kind]}
              onCommit={(chosen) => {
                setSecurity({ ...security, [kind]: chosen });
                form.set(`${kind}_port`, String(USUAL_PORTS[kind][chosen]));
              }}
            />
            <Input
              label={t("port")}
              inputMode="numeric"
              pattern="[0-9]+"
              required
              {...form.field(`${kind}_port`)}
            />
          </div>
        ))}
        <Checkbox
          label={t("copyToSent")}
          hint={t("copyToSentHint")}
          checked={copyToSent}
          onCommit={setCopyToSent}
        />
        <details open={Boolean(account?.certificate)}>
          <summary className="cursor-pointer text-xs text-muted">{t("ownServer")}</summary>
          <LongInput label={t("certificate")} rows={3} {...form.field("certificate")} />
        </details>
        <Submit form={form} label={t("connect")} />
      </form>
    </Dialog>
  );
}
