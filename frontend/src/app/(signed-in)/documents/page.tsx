"use client";

import { Page } from "@/kit";
import { useWords } from "@/lib/words";

import { Asking } from "./asking";
import { Library } from "./library";
import { words } from "./words";

export default function DocumentsPage() {
  const t = useWords(words);
  return (
    <Page title={t("title")}>
      <div className="grid items-start gap-8 lg:grid-cols-2">
        <Asking />
        <Library />
      </div>
    </Page>
  );
}
