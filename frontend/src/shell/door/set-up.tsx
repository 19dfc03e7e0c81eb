import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";

import { Input, useForm } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { useWording, useWords } from "@/lib/words";

import { changePerson } from "../session";
import { CompanyFields } from "./company-fields";
import { Door, DoorForm } from "./door";
import { words } from "./words";

const BLANK = {
  name: "",
  email: "",
  password: "",
  company_name: "",
  address: "",
  mail_domain: "",
  currency: "USD",
};

export function SetUp() {
  const t = useWords(words);
  const { language } = useWording();
  const client = useQueryClient();
  const router = useRouter();
  const form = useForm(BLANK, async ({ name, email, password, company_name, ...company }) => {
    const body = { name, email, password, language, company: { name: company_name, ...company } };
    changePerson(client, await unwrap(api.POST("/auth/set-up", { body })));
    router.replace("/start");
  });
  return (
    <Door title={t("setUp")} intro={t("setUpIntro")}>
      <DoorForm form={form} submitLabel={t("setUp")}>
        <Input label={t("yourName")} autoComplete="name" required autoFocus {...form.field("name")} />
        <Input label={t("email")} type="email" autoComplete="username" required {...form.field("email")} />
        <Input
          label={t("password")}
          type="password"
          autoComplete="new-password"
          required
          {...form.field("password")}
        />
        <hr className="my-5" />
        <CompanyFields form={form} />
      </DoorForm>
    </Door>
  );
}
