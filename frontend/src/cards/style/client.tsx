import { Check, CircleHelp, Plus } from "lucide-react";
import { useState } from "react";

import type { CardViewProps } from "@/cards";
import { Badge, Button, SearchPicker, Section } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { NewClientDialog } from "./new-client";
import { words } from "./words";

const MATCHES = {
  contact: "byContact",
  domain: "byDomain",
  name: "byName",
  past_ref: "byPastRef",
  person: "byPerson",
  new: "managerConfirms",
} as const;

export function Client({ draft, readOnly, edit }: CardViewProps<"style">) {
  const t = useWords(words);
  const [dialog, setDialog] = useState<"search" | "new" | null>(null);
  const { client } = draft;
  const { client_id } = client;
  const named = client.name.trim() !== "";
  const pick = (client_id: string) => edit({ op: "pick_client", client_id });

  return (
    <Section title={t("client")} target="client">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 rounded-lg border px-3 py-2">
        <div className="min-w-0 grow basis-52 wrap-anywhere">
          <p className="flex flex-wrap items-center gap-x-2 font-medium">
            {named ? client.name : t("noClient")}
            {named && !client_id && <Badge tone="accent">{t("newClient")}</Badge>}
            {!client.confirmed && (
              <Badge tone="warning" icon={CircleHelp}>
                {t("toConfirm")}
              </Badge>
            )}
          </p>
          {!client_id && client.domain && <p className="text-xs text-muted">{client.domain}</p>}
          {named && <p className="text-xs text-muted">{t(MATCHES[client_id ? client.basis : "new"])}</p>}
        </div>
        {!readOnly && (
          <div className="flex flex-wrap gap-1.5">
            {client_id && !client.confirmed && (
              <Button small variant="primary" icon={Check} onClick={() => pick(client_id)}>
                {t("confirmClient")}
              </Button>
            )}
            <Button small onClick={() => setDialog("search")}>
              {t(client_id ? "changeClient" : "chooseClient")}
            </Button>
            {!(client_id && client.confirmed) && (
              <Button small onClick={() => setDialog("new")}>
                {t(named && !client_id ? "editClient" : "newClient")}
              </Button>
            )}
          </div>
        )}
      </div>
      {dialog === "search" && (
        <SearchPicker
          title={t("chooseClient")}
          search={(q) => unwrap(api.GET("/clients", { params: { query: { q } } }))}
          renderItem={(each) => <ClientOption client={each} />}
          onPick={({ id }) => pick(id)}
          onClose={() => setDialog(null)}
          footer={
            <Button icon={Plus} onClick={() => setDialog("new")}>
              {t("newClient")}
            </Button>
          }
        />
      )}
      {dialog === "new" && (
        <NewClientDialog
          proposal={client_id ? draft.as_new_client : client}
          onStage={(details) => edit({ op: "new_client", ...details })}
          onClose={() => setDialog(null)}
        />
      )}
    </Section>
  );
}

function ClientOption({ client }: { client: Schemas["ClientView"] }) {
  const t = useWords(words);
  return (
    <span className="flex flex-wrap items-center gap-x-2 wrap-anywhere">
      <span className="font-medium">{client.name}</span>
      <span className="text-xs text-muted">{client.domains.join(", ")}</span>
      {!client.confirmed_by && <Badge>{t("awaitsManager")}</Badge>}
    </span>
  );
}
