import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";

import { Checkbox, Loaded, Section, toast, useForm } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { companyQuery } from "@/lib/api/queries";
import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";
import { CompanyFields } from "@/shell/door/company-fields";

import { Submit } from "./submit";
import { words } from "./words";

export function CompanySection() {
  const t = useWords(words);
  return (
    <Section title={t("company")}>
      <Loaded query={useQuery(companyQuery)}>{(data) => <CompanyForm company={data} />}</Loaded>
    </Section>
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
      <Submit form={form} label={t("save")} />
    </form>
  );
}
