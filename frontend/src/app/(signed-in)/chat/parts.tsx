import clsx from "clsx";
import { ArrowUpRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";

import { Button, Table } from "@/kit";
import type { Part, Said } from "@/lib/api/types";
import { rfqHref } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

type PartOf<Kind> = Extract<Part, { kind: Kind }>;

export type OnAnswer = (answer: Pick<Said, "text" | "answer">) => void;

export function Sentence({ rfqId, children }: { rfqId?: string | null; children: ReactNode }) {
  const t = useWords(words);
  return (
    <p className="max-w-3xl wrap-anywhere whitespace-pre-wrap">
      {children}{" "}
      {rfqId && (
        <Link href={rfqHref(rfqId)} className="link inline-flex items-center whitespace-nowrap">
          {t("openRfq")}
          <ArrowUpRight className="size-3.5" />
        </Link>
      )}
    </p>
  );
}

export function TablePart({ part: { columns, rows, figures } }: { part: PartOf<"table"> }) {
  const { say } = useWording();
  return (
    <div className="w-fit max-w-full sm:min-w-96">
      <Table label={columns.map(say).join(", ")}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} className={clsx(figures.includes(index) && "figure")}>
                {say(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells, rfq_id }, place) => (
            <tr key={place} className="align-top">
              {cells.map(say).map((text, index, texts) => (
                <td
                  key={index}
                  className={
                    figures.includes(index)
                      ? "figure"
                      : text.length > 24
                        ? "min-w-44 whitespace-pre-wrap"
                        : "whitespace-pre"
                  }
                >
                  {rfq_id && index === texts.findIndex(Boolean) ? (
                    <Link href={rfqHref(rfq_id)} className="link">
                      {text}
                    </Link>
                  ) : (
                    text
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

/** Without `onAnswer`, the question is no longer open. */
export function QuestionPart({ part, onAnswer }: { part: PartOf<"question">; onAnswer?: OnAnswer }) {
  const { say } = useWording();
  return (
    <div role="group" aria-label={say(part.message)} className="space-y-2">
      <Sentence>{say(part.message)}</Sentence>
      <div className="flex max-w-3xl flex-wrap gap-1.5 empty:hidden">
        {part.choices.map(({ id, label }) => (
          <Button
            key={id}
            disabled={!onAnswer}
            className="h-auto! min-h-8 max-w-full py-1 text-left wrap-anywhere whitespace-normal! pointer-coarse:min-h-10"
            once
            onClick={() => onAnswer?.({ text: say(label), answer: { question_id: part.id, choice_id: id } })}
          >
            {say(label)}
          </Button>
        ))}
      </div>
    </div>
  );
}
