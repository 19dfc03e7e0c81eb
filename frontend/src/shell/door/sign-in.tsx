import { useQueryClient } from "@tanstack/react-query";

import { Input, useForm } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { useWords } from "@/lib/words";

import { changePerson } from "../session";
import { Door, DoorForm } from "./door";
import { words } from "./words";

export function SignIn() {
  const t = useWords(words);
  const client = useQueryClient();
  const form = useForm({ email: "", password: "" }, async (body) => {
    changePerson(client, await unwrap(api.POST("/auth/sign-in", { body })));
  });
  return (
    <Door title={t("signIn")} intro={t("signInIntro")}>
      <DoorForm form={form} submitLabel={t("signIn")}>
        <Input
          label={t("email")}
          type="email"
          autoComplete="username"
          required
          autoFocus
          {...form.field("email")}
        />
        <Input
          label={t("password")}
          type="password"
          autoComplete="current-password"
          required
          {...form.field("password")}
        />
      </DoorForm>
      <details className="mt-4 text-xs text-muted">
        <summary className="link w-fit">{t("forgot")}</summary>
        <p className="mt-1">{t("forgotHelp")}</p>
      </details>
    </Door>
  );
}
