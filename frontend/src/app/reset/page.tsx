"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import Link from "next/link";
import { useRouter, useSearchParams } from "next/navigation";

import { buttonClass, Input, Spinner, useForm } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { useWording, useWords } from "@/lib/words";
import { Door, DoorForm } from "@/shell/door/door";
import { words } from "@/shell/door/words";
import { changePerson, passwordsQuery } from "@/shell/session";

export default function ResetPage() {
  const t = useWords(words);
  const { explain } = useWording();
  const client = useQueryClient();
  const router = useRouter();
  const token = useSearchParams().get("token") ?? "";
  const passwords = useQuery(passwordsQuery);
  const reset = useQuery({
    queryKey: ["reset", token],
    queryFn: () => unwrap(api.GET("/auth/reset", { params: { query: { token } } })),
  });
  const form = useForm({ password: "" }, async ({ password }) => {
    changePerson(client, await unwrap(api.POST("/auth/reset", { body: { token, password } })));
    router.replace("/");
  });

  if (reset.isPending || passwords.isPending) return <Spinner />;
  return (
    <Door title={t("resetTitle")} intro={reset.data?.company ?? explain(reset.error)}>
      {reset.data ? (
        <DoorForm form={form} submitLabel={t("resetSubmit")}>
          <Input label={t("email")} autoComplete="username" readOnly value={reset.data.email} />
          <Input
            label={t("newPassword")}
            type="password"
            autoComplete="new-password"
            required
            autoFocus
            {...form.field("password")}
          />
        </DoorForm>
      ) : (
        <Link href="/" className={buttonClass()}>
          {t("signIn")}
        </Link>
      )}
    </Door>
  );
}
