"use client";

import { Lock } from "lucide-react";
import type { ReactNode } from "react";

import { Empty, Page, PageTabs, ReadOnlyContext } from "@/kit";
import { useMe } from "@/lib/me";
import { useWords } from "@/lib/words";

import { words } from "./_parts/words";

const TABS = {
  "/book": "materials",
  "/book/import": "importPrices",
  "/book/suppliers": "suppliers",
  "/book/exchange-rates": "exchangeRates",
  "/book/labour": "labour",
  "/book/allowances": "allowances",
  "/book/overheads": "overheads",
  "/book/delivery": "delivery",
  "/book/margins": "margins",
  "/book/clients": "clients",
  "/book/past-quotations": "pastQuotations",
} as const;

export default function BookLayout({ children }: { children: ReactNode }) {
  const t = useWords(words);
  const me = useMe();

  if (!me.sees_costs) return <Empty icon={Lock} title={t("noAccess")} hint={t("noAccessHint")} />;
  const readOnly = !me.roles.includes("manager");
  return (
    <Page title={t("priceBook")} hint={readOnly && t("readOnly")}>
      <PageTabs
        label={t("priceBook")}
        tabs={Object.entries(TABS).map(([href, name]) => ({ href, label: t(name) }))}
      />
      <ReadOnlyContext value={readOnly}>
        <div className="space-y-8">{children}</div>
      </ReadOnlyContext>
    </Page>
  );
}
