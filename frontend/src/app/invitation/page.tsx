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

export default function InvitationPage() {
  const t = useWords(words);
  const { language, explain } = useWording();
  const client = useQueryClient();
  const router = useRouter();
  const token = useSearchParams().get("token") ?? "";
  const passwords = useQuery(passwordsQuery);
  const invitation = useQuery({
    queryKey: ["invitation", token],
    queryFn: () => unwrap(api.GET("/auth/invitation", { params: { query: { token } } })),
  });
  const form = useForm({ name: "", password: "" }, async (values) => {
    changePerson(client, await unwrap(api.POST("/auth/accept", { body: { token, language, ...values } })));
    router.replace("/");
  });

  if (invitation.isPending || passwords.isPending) return <Spinner />;
  if (!invitation.data) {
    return (
      <Door title={t("invitation")} intro={explain(invitation.error)}>
        <Link href="/" className={buttonClass()}>
          {t("signIn")}
        </Link>
      </Door>
    );
  }
  return (
    <Door title={t("joinCompany", { company: invitation.data.company })} intro={t("joinIntro")}>
      <DoorForm form={form} submitLabel={t("join")}>
        <Input label={t("email")} autoComplete="username" readOnly value={invitation.data.email} />
        <Input label={t("yourName")} autoComplete="name" required autoFocus {...form.field("name")} />
        <Input
          label={t("password")}
          type="password"
          autoComplete="new-password"
          required
          {...form.field("password")}
        />
      </DoorForm>
    </Door>
  );
}
