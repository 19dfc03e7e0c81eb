import { useQuery } from "@tanstack/react-query";
import { MailWarning } from "lucide-react";
import Link from "next/link";

import { api, unwrap } from "@/lib/api/client";
import { rfqHref } from "@/lib/routes";
import { useWords } from "@/lib/words";

import { words } from "./words";

/** An approved reply has no card left, yet the buyer has nothing until someone sends it. */
export function UnsentReplies() {
  const t = useWords(words);
  const { data: unsent } = useQuery({
    queryKey: ["unsent"],
    queryFn: () => unwrap(api.GET("/pipeline", { params: { query: { stage: "to_send" } } })),
    select: ({ rfqs }) => rfqs,
    staleTime: 30_000,
  });
  if (!unsent?.length) return null;
  return (
    <ul
      aria-label={t("unsentReplies")}
      className="mt-auto max-h-44 shrink-0 overflow-y-auto border-t bg-warning-soft p-1.5"
    >
      {unsent.map((rfq) => (
        <li key={rfq.id}>
          <Link
            href={rfqHref(rfq.id)}
            className="flex gap-2.5 rounded-md px-2.5 py-1.5 -outline-offset-2 hover:bg-warning/10"
          >
            <MailWarning className="mt-0.5 text-warning" />
            <div className="min-w-0">
              <p className="font-medium">{t("stillToSend", { number: rfq.quotation_number ?? "" })}</p>
              <p className="truncate text-xs text-muted">{rfq.party}</p>
            </div>
          </Link>
        </li>
      ))}
    </ul>
  );
}
