"use client";

import type { ReactNode } from "react";

import { Page, PageTabs } from "@/kit";
import { useMe } from "@/lib/me";
import { useWords } from "@/lib/words";

import { words } from "./words";

export default function DashboardLayout({ children }: { children: ReactNode }) {
  const t = useWords(words);
  const tabs = [
    { href: "/dashboard", label: t("overview") },
    { href: "/dashboard/runs", label: t("runs") },
    ...(useMe().roles.includes("manager") ? [{ href: "/dashboard/cases", label: t("cases") }] : []),
  ];
  return (
    <Page title={t("title")}>
      <PageTabs label={t("title")} tabs={tabs} />
      {children}
    </Page>
  );
}
