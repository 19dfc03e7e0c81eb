import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";

import { Input, useForm } from "@/kit";
import { api, type ApiError, unwrap } from "@/lib/api/client";
import { HOSTS_CHAT } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { changePerson } from "../session";
import { CompanyFields } from "./company-fields";
import { Door, DoorForm } from "./door";
import { words } from "./words";

const BLANK = { name: "", company_name: "", address: "", mail_domain: "", currency: "USD" };

/** The way in where deer-flow signs people in. `refusal` is null for someone who has not signed in there. */
export function HostDoor({ refusal }: { refusal: ApiError | null }) {
  const t = useWords(words);
  const { explain } = useWording();
  if (refusal?.problem?.message.code === "deerflow.set_up_first") return <HostSetUp />;
  return (
    <Door title={t(refusal ? "noAccess" : "signIn")} intro={refusal ? explain(refusal) : t("signInAtHost")}>
      <a href={HOSTS_CHAT} className="font-medium text-accent hover:underline">
        {t("toHost")}
      </a>
    </Door>
  );
}

function HostSetUp() {
  const t = useWords(words);
  const { language } = useWording();
  const client = useQueryClient();
  const router = useRouter();
  const form = useForm(BLANK, async ({ name, company_name, ...company }) => {
    const body = { name, language, company: { name: company_name, ...company } };
    changePerson(client, await unwrap(api.POST("/host/set-up", { body })));
    router.replace("/start");
  });
  return (
    <Door title={t("setUp")} intro={t("hostSetUpIntro")}>
      <DoorForm form={form} submitLabel={t("setUp")}>
        <Input label={t("yourName")} autoComplete="name" required autoFocus {...form.field("name")} />
        <hr className="my-5" />
        <CompanyFields form={form} />
      </DoorForm>
    </Door>
  );
}
