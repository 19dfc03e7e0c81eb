"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import { useState } from "react";

import { Button, Checkbox, Empty, Loaded, Notice, Section, toast, useForm } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { companyQuery } from "@/lib/api/queries";
import type { Schemas } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { useWords } from "@/lib/words";
import { CompanyFields } from "@/shell/door/company-fields";

import { MailboxesSection } from "./mailboxes";
import { ModelSection } from "./model";
import { People } from "./people";
import { SearchSection } from "./search";
import { words } from "./words";

export default function SettingsPage() {
  const t = useWords(words);
  const company = useQuery(companyQuery);
  if (!useMe().roles.includes("admin"))
    return <Empty icon={Lock} title={t("adminsOnly")} hint={t("adminsOnlyHint")} />;
  return (
    <div className="relative h-full overflow-y-auto">
      <div className="mx-auto max-w-3xl space-y-8 px-4 py-5 md:px-8">
        <h1 className="text-xl font-semibold tracking-tight">{t("settings")}</h1>
        <Section title={t("company")}>
          <Loaded query={company}>{(data) => <CompanyForm company={data} />}</Loaded>
        </Section>
        <People />
        <MailboxesSection />
        <ModelSection />
        <SearchSection />
      </div>
    </div>
  );
}

function CompanyForm({ company }: { company: Schemas["Company-Output"] }) {
  const t = useWords(words);
  const client = useQueryClient();
  const { name, address, mail_domain, currency } = company;
  const [showsCosts, setShowsCosts] = useState(company.merchandisers_see_costs);
  const form = useForm(
    { company_name: name, address, mail_domain, currency },
    async ({ company_name, ...rest }) => {
      const body = { name: company_name, ...rest, merchandisers_see_costs: showsCosts };
      await unwrap(api.PUT("/settings/company", { body }));
      await client.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== "wording" });
      toast(t("saved"));
    },
  );
  return (
    <form onSubmit={form.onSubmit} className="space-y-3 rounded-lg border p-4">
      <CompanyFields form={form} />
      <Checkbox
        label={t("seeCosts")}
        hint={t("seeCostsHint")}
        checked={showsCosts}
        onCommit={setShowsCosts}
      />
      {form.error && <Notice tone="danger">{form.error}</Notice>}
      <div className="flex justify-end">
        <Button type="submit" variant="primary" busy={form.busy}>
          {t("save")}
        </Button>
      </div>
    </form>
  );
}
