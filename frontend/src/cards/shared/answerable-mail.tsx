import { ListChecks, Reply, ScanText } from "lucide-react";

import { Button, MailView } from "@/kit";
import { useWords, type Words } from "@/lib/words";

import { useStart } from "../use-start";

const words = {
  reply: { en: "Answer", vi: "Trả lời", th: "ตอบ" },
  tasks: { en: "Make tasks", vi: "Tạo công việc", th: "สร้างงาน" },
  analysis: { en: "Analyse", vi: "Phân tích", th: "วิเคราะห์" },
} satisfies Words;

const MODES = [
  ["reply", Reply],
  ["tasks", ListChecks],
  ["analysis", ScanText],
] as const;

/** A stored mail, with the buttons that set the mail agents to work on it. */
export function AnswerableMail({ mailId }: { mailId: string }) {
  const t = useWords(words);
  const start = useStart();
  return (
    <div className="space-y-1.5">
      <div className="flex flex-wrap gap-1.5">
        {MODES.map(([mode, icon]) => (
          <Button
            key={mode}
            small
            icon={icon}
            onClick={() => start("answer-email", { mail_id: mailId, mode })}
          >
            {t(mode)}
          </Button>
        ))}
      </div>
      <MailView mailId={mailId} />
    </div>
  );
}
