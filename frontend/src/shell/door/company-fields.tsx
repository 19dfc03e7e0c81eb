import { CurrencySelect, type Form, Input, LongInput } from "@/kit";
import { useWords } from "@/lib/words";

import { words } from "./words";

type CompanyField = "company_name" | "address" | "mail_domain" | "currency";

export function CompanyFields({ form }: { form: Pick<Form<CompanyField>, "field" | "set"> }) {
  const t = useWords(words);
  return (
    <>
      <Input label={t("companyName")} autoComplete="organization" required {...form.field("company_name")} />
      <LongInput label={t("address")} hint={t("addressHint")} rows={2} required {...form.field("address")} />
      <div className="grid grid-cols-[3fr_2fr] gap-3">
        <Input
          label={t("mailDomain")}
          hint={t("mailDomainHint")}
          autoCapitalize="none"
          required
          {...form.field("mail_domain")}
        />
        <CurrencySelect
          label={t("currency")}
          hint={t("currencyHint")}
          value={form.field("currency").value}
          onCommit={(currency: string) => form.set("currency", currency)}
        />
      </div>
    </>
  );
}
