"use client";

import { AnswerableMail } from "@/cards/shared/answerable-mail";
import { Page } from "@/kit";
import { useRecordId } from "@/lib/routes";
import { useWords } from "@/lib/words";
import { words } from "@/shell/words";

export default function MailPage() {
  const t = useWords(words);
  return (
    <Page title={t("mail")}>
      <div className="max-w-3xl">
        <AnswerableMail mailId={useRecordId()} />
      </div>
    </Page>
  );
}
