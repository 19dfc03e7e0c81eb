import { Check, CircleCheck, CircleHelp } from "lucide-react";

import { Button, Notice, Section } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords, type Words } from "@/lib/words";

const words = {
  questions: { en: "To check", vi: "Cần kiểm tra", th: "สิ่งที่ต้องตรวจสอบ" },
  how: {
    en: "Correct the card if need be, then mark each as checked.",
    vi: "Sửa trên thẻ nếu cần, rồi đánh dấu từng mục là đã kiểm tra.",
    th: "แก้ไขในการ์ดหากจำเป็น แล้วทำเครื่องหมายว่าตรวจแล้วทีละข้อ",
  },
  checked: { en: "Checked", vi: "Đã kiểm tra", th: "ตรวจแล้ว" },
  checkedBy: { en: "Checked by {name}", vi: "{name} đã kiểm tra", th: "ตรวจแล้วโดย {name}" },
} satisfies Words;

type Props = {
  draft: Pick<Schemas["CardDrafts"]["bom"], "questions">;
  readOnly: boolean;
  edit: (edit: { op: "settle_question"; index: number }) => Promise<void>;
};

/** A section of its own, which is left out where there is no question. */
export function Questions({ draft: { questions }, readOnly, edit }: Props) {
  const t = useWords(words);
  const { say } = useWording();
  if (questions.length === 0) return null;
  const anyOpen = questions.some((question) => !question.settled_by);

  return (
    <Section title={t("questions")} hint={anyOpen && !readOnly && t("how")}>
      <ul className="space-y-1.5">
        {questions.map(({ message, settled_by }, index) => (
          <li key={index} data-target={`question:${index}`}>
            {settled_by ? (
              <Notice icon={CircleCheck}>
                {say(message)}
                <span className="block text-xs text-muted">{t("checkedBy", { name: settled_by })}</span>
              </Notice>
            ) : (
              <Notice
                tone="warning"
                icon={CircleHelp}
                actions={
                  !readOnly && (
                    <Button
                      small
                      icon={Check}
                      aria-label={`${t("checked")}: ${say(message)}`}
                      onClick={() => edit({ op: "settle_question", index })}
                    >
                      {t("checked")}
                    </Button>
                  )
                }
              >
                {say(message)}
              </Notice>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
