import { useQuery } from "@tanstack/react-query";
import { MailX } from "lucide-react";
import type { ReactNode } from "react";

import { type CardViewProps, FindingNotes } from "@/cards";
import { Button, Notice, Select, TextField } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { useWords } from "@/lib/words";

import { words } from "./envelope-words";
import { Recipients } from "./recipients";

type Draft = Pick<Schemas["CardDrafts"]["letter"], "sender" | "mailbox" | "to" | "cc" | "subject">;
type Edit = Extract<Schemas["CardEdits"]["letter"], Schemas["CardEdits"]["reply"]>;

export type EnvelopeProps = Pick<CardViewProps<"letter">, "card" | "readOnly"> & {
  draft: Draft;
  edit: (edit: Edit | ((newest: Draft) => Edit)) => Promise<void>;
};

/** A mail to be approved: its headers, and then `children`. */
export function Envelope({ children, ...props }: EnvelopeProps & { children: ReactNode }) {
  const t = useWords(words);
  const waits = props.card.status === "open" || props.card.status === "working";
  return (
    <div className="space-y-3">
      {waits && !props.draft.mailbox && <Notice icon={MailX}>{t("noMailbox")}</Notice>}
      <div className="divide-y rounded-lg border shadow-xs">
        <Headers {...props} />
        {children}
      </div>
    </div>
  );
}

function Sender({ draft: { sender, mailbox }, readOnly, edit }: EnvelopeProps) {
  const t = useWords(words);
  const me = useMe();
  const { data: allowed = [] } = useQuery({
    queryKey: ["senders", sender.address],
    queryFn: () => unwrap(api.GET("/senders", { params: { query: { signer: sender.address } } })),
  });
  const addresses = [...new Set([...allowed, ...(mailbox ? [mailbox] : [])])];
  const signedByMe = sender.address === me.email && sender.name === me.name;
  return (
    <>
      <div className="flex min-h-8 flex-wrap items-center gap-x-1 pl-2">
        <p className="min-w-0 wrap-anywhere">
          {sender.name} {addresses.length === 0 && <span className="text-muted">{sender.address}</span>}
        </p>
        {addresses.length > 0 && (
          <Select
            bare
            label={t("mailbox")}
            target="mailbox"
            none={t("byHand")}
            options={addresses.map((value) => ({ value, label: value }))}
            value={mailbox}
            onCommit={(address: string | null) => edit({ op: "set_mailbox", address })}
          />
        )}
        {!signedByMe && !readOnly && (
          <Button small className="ml-auto" onClick={() => edit({ op: "sign_as_me" })}>
            {t("signAsMe")}
          </Button>
        )}
      </div>
      <FindingNotes target="mailbox" />
    </>
  );
}

function Headers(props: EnvelopeProps) {
  const { draft, readOnly, edit } = props;
  const t = useWords(words);
  return (
    <div className="divide-y">
      <Header label={t("from")}>
        <Sender {...props} />
      </Header>
      <Header label={t("to")}>
        <Recipients {...props} list="to" />
      </Header>
      {(draft.cc.length > 0 || !readOnly) && (
        <Header label={t("cc")}>
          <Recipients {...props} list="cc" />
        </Header>
      )}
      <Header label={t("subject")}>
        <TextField
          bare
          label={t("subject")}
          className="font-medium"
          target={draft.subject.trim() ? undefined : "body"}
          value={draft.subject}
          onCommit={(subject) => edit({ op: "set_words", subject })}
        />
      </Header>
    </div>
  );
}

function Header({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="flex py-0.5 pr-1.5 pl-3.5">
      <span className="w-14 shrink-0 py-1.5 text-muted">{label}</span>
      <div className="min-w-0 grow">{children}</div>
    </div>
  );
}
