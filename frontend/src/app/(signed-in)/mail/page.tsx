"use client";

import { useSearchParams } from "next/navigation";

import { AnswerableMail } from "@/cards/shared/answerable-mail";
import { Page } from "@/kit";
import { useWords } from "@/lib/words";
import { words } from "@/shell/words";

export default function MailPage() {
  const t = useWords(words);
  return (
    <Page title={t("mail")}>
      <div className="max-w-3xl">
        <AnswerableMail mailId={useSearchParams().get("id") ?? ""} />
      </div>
    </Page>
  );
}
