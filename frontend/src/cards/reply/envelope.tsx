import type { ReactNode } from "react";

import type { CardViewProps } from "@/cards";
import { Button, TextField } from "@/kit";
import { useMe } from "@/lib/me";
import { useWords } from "@/lib/words";

import { Recipients } from "./recipients";
import { words } from "./words";

export function Envelope(props: CardViewProps<"reply">) {
  const { draft, readOnly, edit } = props;
  const t = useWords(words);
  const me = useMe();
  const signedByMe = draft.sender.address === me.email && draft.sender.name === me.name;

  return (
    <div className="divide-y">
      <Header label={t("from")}>
        <div className="flex min-h-8 flex-wrap items-center justify-between gap-x-2 pl-2">
          <p className="min-w-0 wrap-anywhere">
            {draft.sender.name} <span className="text-muted">{draft.sender.address}</span>
          </p>
          {!signedByMe && !readOnly && (
            <Button small onClick={() => edit({ op: "sign_as_me" })}>
              {t("signAsMe")}
            </Button>
          )}
        </div>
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
