import { Check } from "lucide-react";
import { useState } from "react";

import { Badge, Button, Checkbox, Section, TextArea, TextField } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import type { CostProps } from "./types";
import { words } from "./words";

type Client = Schemas["StagedClient"];
type Details = Pick<Client, "name" | "address" | "domestic">;

export function NewClient({ client, edit, readOnly }: CostProps & { client: Client }) {
  const t = useWords(words);
  const [held, setHeld] = useState<Partial<Details>>({});
  const { name, address, domestic } = client.confirmed_by ? client : { ...client, ...held };

  function confirm(changes: Partial<Details>) {
    return edit((newest) => {
      const { name, address, domestic } = { ...(newest.new_client ?? client), ...changes };
      return { op: "confirm_client", name, address, domestic };
    });
  }

  // The only edit is the confirmation itself, so corrections wait here until the manager gives it.
  function change(changes: Partial<Details>) {
    return client.confirmed_by ? confirm(changes) : setHeld({ ...held, ...changes });
  }

  return (
    <Section
      title={t("newClient")}
      target="client"
      hint={[t("stagedBy", { name: client.staged_by }), ...client.domains].join(" · ")}
      actions={
        client.confirmed_by && (
          <Badge tone="success" icon={Check}>
            {t("confirmedBy", { name: client.confirmed_by })}
          </Badge>
        )
      }
    >
      <div className="grid items-start gap-3 rounded-lg border p-3 @2xl:grid-cols-2">
        <TextField label={t("clientName")} value={name} onCommit={(name) => change({ name })} />
        <TextArea
          label={t("clientAddress")}
          rows={1}
          value={address}
          onCommit={(address) => change({ address })}
        />
        <Checkbox
          label={t("domestic")}
          hint={t("domesticMeans")}
          checked={domestic}
          onCommit={(domestic) => change({ domestic })}
        />
        {!client.confirmed_by && !readOnly && (
          <Button icon={Check} className="self-end justify-self-end" onClick={() => confirm(held)}>
            {t("confirmClient")}
          </Button>
        )}
      </div>
    </Section>
  );
}
