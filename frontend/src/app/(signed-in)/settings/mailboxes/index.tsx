import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";

import { Button, Loaded, Notice, Section } from "@/kit";
import { useWords } from "@/lib/words";

import { GmailDialog, useGoogleAnswer } from "./gmail";
import { ImapDialog } from "./imap";
import { type Mailbox, mailboxesQuery, MailboxRow } from "./mailbox";
import { words } from "./words";

type Connecting = { kind: "gmail" | "imap"; mailbox?: Mailbox };

export function MailboxesSection() {
  const t = useWords(words);
  const query = useQuery(mailboxesQuery);
  const refusal = useGoogleAnswer();
  const [connecting, setConnecting] = useState<Connecting | null>(null);
  const close = () => setConnecting(null);
  const actions = (["gmail", "imap"] as const).map((kind) => (
    <Button key={kind} small icon={Plus} onClick={() => setConnecting({ kind })}>
      {t(kind)}
    </Button>
  ));

  return (
    <Section title={t("title")} actions={actions}>
      <div className="space-y-2">
        {refusal && <Notice tone="danger">{refusal}</Notice>}
        <Loaded query={query}>
          {(mailboxes) => (
            <ul className="divide-y rounded-lg border">
              {mailboxes.length === 0 && <li className="p-4 text-muted">{t("none")}</li>}
              {mailboxes.map((mailbox) => (
                <MailboxRow
                  key={mailbox.id}
                  mailbox={mailbox}
                  onReconnect={() => setConnecting({ kind: mailbox.account ? "imap" : "gmail", mailbox })}
                />
              ))}
            </ul>
          )}
        </Loaded>
      </div>
      {connecting?.kind === "gmail" && <GmailDialog address={connecting.mailbox?.address} onClose={close} />}
      {connecting?.kind === "imap" && <ImapDialog mailbox={connecting.mailbox} onClose={close} />}
    </Section>
  );
}
