import clsx from "clsx";
import {
  Calculator,
  CalendarClock,
  FileText,
  Flag,
  FlaskConical,
  Handshake,
  Layers,
  type LucideIcon,
  Mail,
  MailQuestion,
  MailWarning,
  Reply,
  Send,
  Shirt,
  Workflow,
} from "lucide-react";

import type { CardSummary } from "@/lib/api/types";
import { useFormat, useWording, useWords, type Words } from "@/lib/words";
import { daysUntil } from "@/lib/words/format";

import type { Stage } from "./contract";

const words = {
  intake: { en: "Intake", vi: "Tiếp nhận", th: "รับเรื่อง" },
  style: { en: "Style", vi: "Mã hàng", th: "สไตล์" },
  bom: { en: "BOM", vi: "BOM", th: "BOM" },
  cost: { en: "Cost", vi: "Giá thành", th: "ต้นทุน" },
  quotation: { en: "Quotation", vi: "Báo giá", th: "ใบเสนอราคา" },
  reply: { en: "Reply", vi: "Trả lời", th: "ตอบกลับ" },
  stages: { en: "Stages", vi: "Các bước", th: "ขั้นตอน" },
  unread: { en: "New mail", vi: "Thư mới", th: "อีเมลใหม่" },
  due: { en: "Quote by {date}", vi: "Hạn báo giá {date}", th: "เสนอราคาภายใน {date}" },
  overdue: { en: "Was due {date}", vi: "Quá hạn từ {date}", th: "เลยกำหนด {date}" },
} satisfies Words;

const ICONS: Record<Stage, LucideIcon> = {
  intake: Mail,
  style: Shirt,
  bom: Layers,
  cost: Calculator,
  quotation: FileText,
  reply: Send,
};

const OTHER_ICONS: Record<string, LucideIcon> = {
  revision: Handshake,
  outcome: Flag,
  deadline: CalendarClock,
  letter: MailQuestion,
  price_request: MailQuestion,
  supplier_prices: Calculator,
  delivery: MailWarning,
  answer: Reply,
  hard_cases: FlaskConical,
};

export const STAGES = Object.keys(ICONS) as Stage[];

export function isStage(kind: string): kind is Stage {
  return Object.hasOwn(ICONS, kind);
}

export function isWaiting({ status }: Pick<CardSummary, "status">): boolean {
  return status !== "decided" && status !== "withdrawn";
}

export function useCardNames() {
  const t = useWords(words);
  const { word } = useWording();
  const stageName = (kind: string) => (isStage(kind) ? t(kind) : word("card", kind));
  const titleOf = (card: CardSummary) =>
    card.title || (card.kind === "intake" ? t("unread") : stageName(card.kind));
  return { stageName, titleOf };
}

export function StageIcon({ kind, className }: { kind: string; className?: string }) {
  const Icon = isStage(kind) ? ICONS[kind] : (OTHER_ICONS[kind] ?? Workflow);
  return <Icon className={className} />;
}

/** `reached` is the place of the current stage in `STAGES`, or their number once all are done. */
export function StageTrack({ reached }: { reached: number }) {
  const t = useWords(words);
  return (
    <ol aria-label={t("stages")} className="flex gap-1">
      {STAGES.map((stage, index) => (
        <li
          key={stage}
          aria-current={index === reached ? "step" : undefined}
          className="min-w-12 grow text-[0.6875rem] whitespace-nowrap text-muted aria-[current]:font-semibold aria-[current]:text-ink"
        >
          <div
            className={clsx(
              "mb-0.5 h-1 rounded-full",
              index < reached ? "bg-primary/40" : index === reached ? "bg-primary" : "bg-line",
            )}
          />
          <span className="pr-1.5">{t(stage)}</span>
        </li>
      ))}
    </ol>
  );
}

/** A deadline that is `met` no longer presses. */
export function Deadline({ due, met, short }: { due: string; met?: boolean; short?: boolean }) {
  const t = useWords(words);
  const format = useFormat();
  const days = met ? Infinity : daysUntil(due);
  const sentence = t(days < 0 ? "overdue" : "due", { date: format.date(due) });
  return (
    <span
      title={sentence}
      className={clsx(
        "inline-flex shrink-0 items-center gap-1 whitespace-nowrap",
        days < 0 ? "text-danger" : days <= 2 ? "text-warning" : "text-muted",
      )}
    >
      <CalendarClock className="size-3.5" />
      {short ? format.shortDate(due) : sentence}
    </span>
  );
}
