"use client";

import { Lock } from "lucide-react";
import type { ReactNode } from "react";

import { Empty, Page, PageTabs } from "@/kit";
import { useMe } from "@/lib/me";
import { useWords } from "@/lib/words";

import { words } from "./words";

export default function SettingsLayout({ children }: { children: ReactNode }) {
  const t = useWords(words);
  if (!useMe().roles.includes("admin"))
    return <Empty icon={Lock} title={t("adminsOnly")} hint={t("adminsOnlyHint")} />;
  const tabs = [
    { href: "/settings", label: t("general") },
    { href: "/settings/quotation", label: t("quotation") },
  ];
  return (
    <Page title={t("settings")}>
      <PageTabs label={t("settings")} tabs={tabs} />
      {children}
    </Page>
  );
}
