import { useState } from "react";

import { FormDialog, Input, LongInput } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { words } from "./words";

type Props = {
  proposal: Schemas["ClientChoice"];
  onStage: (details: Omit<Schemas["StageClient"], "op">) => Promise<void>;
  onClose: () => void;
};

export function NewClientDialog({ proposal, onStage, onClose }: Props) {
  const t = useWords(words);
  const [name, setName] = useState(proposal.name);
  const [address, setAddress] = useState(proposal.address);
  const [domain, setDomain] = useState(proposal.domain ?? "");

  return (
    <FormDialog
      title={t("newClient")}
      description={t("managerConfirms")}
      submitLabel={t("useClient")}
      onSubmit={() => onStage({ name: name.trim(), address: address.trim(), domain: domain.trim() || null })}
      onClose={onClose}
    >
      <Input
        label={t("companyName")}
        required
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <LongInput
        label={t("address")}
        hint={t("addressHint")}
        rows={2}
        value={address}
        onChange={({ target }) => setAddress(target.value)}
      />
      <Input
        label={t("domain")}
        hint={t("domainHint")}
        autoCapitalize="none"
        value={domain}
        onChange={({ target }) => setDomain(target.value)}
      />
    </FormDialog>
  );
}
