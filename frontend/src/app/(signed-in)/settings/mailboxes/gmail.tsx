import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";

import { Dialog, Input, Loaded, toast, useForm } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { BASE_PATH } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { Submit } from "../submit";
import { useMailboxesChanged } from "./mailbox";
import { words } from "./words";

const settingsUrl = () => `${window.location.origin}${BASE_PATH}/settings`;

export function GmailDialog({ address = "", onClose }: { address?: string; onClose: () => void }) {
  const t = useWords(words);
  const google = useQuery({ queryKey: ["google"], queryFn: () => unwrap(api.GET("/settings/google")) });
  return (
    <Dialog title={t("gmail")} description={t("gmailSteps")} onClose={onClose}>
      <Loaded query={google}>{({ client_id }) => <GoogleForm saved={client_id} address={address} />}</Loaded>
    </Dialog>
  );
}

function GoogleForm({ saved, address }: { saved: string | null; address: string }) {
  const t = useWords(words);
  const form = useForm({ client_id: saved ?? "", client_secret: "" }, async (body) => {
    if (body.client_secret) await unwrap(api.PUT("/settings/google", { body }));
    const { url } = await unwrap(
      api.POST("/settings/gmail/consent", { body: { back_to: settingsUrl(), address } }),
    );
    window.location.assign(url);
  });
  const keepsSecret = form.values.client_id === saved;
  return (
    <form onSubmit={form.onSubmit} className="space-y-3">
      <Input
        label={t("redirect")}
        readOnly
        value={settingsUrl()}
        onFocus={(event) => event.target.select()}
      />
      <Input label={t("clientId")} autoComplete="off" required {...form.field("client_id")} />
      <Input
        label={t("clientSecret")}
        hint={keepsSecret && t("kept")}
        type="password"
        autoComplete="new-password"
        required={!keepsSecret}
        {...form.field("client_secret")}
      />
      <Submit form={form} label={t("toGoogle")} />
    </form>
  );
}

/** Finishes connecting when Google has sent the admin back here. Returns why that failed. */
export function useGoogleAnswer(): string | null {
  const t = useWords(words);
  const { explain } = useWording();
  const changed = useMailboxesChanged();
  const [refusal, setRefusal] = useState<string | null>(null);

  const finish = useEffectEvent(async () => {
    const { code, state } = Object.fromEntries(new URLSearchParams(window.location.search));
    if (!state) return null;
    // A code works once, so a reload must not find it.
    window.history.replaceState(null, "", settingsUrl());
    if (!code) return t("consentRefused");
    try {
      const { address } = await unwrap(api.POST("/settings/gmail/finish", { body: { code, state } }));
      toast(t("connected", { address }));
      await changed();
      return null;
    } catch (error) {
      return explain(error);
    }
  });

  useEffect(() => void finish().then(setRefusal), []);
  return refusal;
}
