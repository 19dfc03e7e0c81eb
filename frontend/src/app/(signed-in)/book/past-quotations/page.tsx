"use client";

import Link from "next/link";

import { useWords } from "@/lib/words";

import { SheetImport } from "../_sheets/sheet-import";
import { words } from "../_sheets/words";

export default function PastQuotationsPage() {
  const t = useWords(words);
  return (
    <>
      <SheetImport what="past-quotations" title={t("importQuotations")} hint={t("quotationsHint")} />
      <Link href="/rfqs" className="text-accent hover:underline">
        {t("seeRfqs")}
      </Link>
    </>
  );
}
