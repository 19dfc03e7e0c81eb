import { useQuery } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import Link from "next/link";

import type { Card, Schemas } from "@/lib/api/types";
import { Dialog, Loaded } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { runHref } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { describeChanges } from "./changes";
import { editWords } from "./history-words";
import { words } from "./words";

const MOST_CHANGES_SHOWN = 12;

export function HistoryDialog({ card, onClose }: { card: Card; onClose: () => void }) {
  const t = useWords(words);
  return (
    <Dialog title={t("history")} onClose={onClose}>
      <History card={card} />
      <Link href={runHref(card.run_id)} className="link mt-4 block">
        {t("openRun")}
      </Link>
    </Dialog>
  );
}

export function History({ card }: { card: Card }) {
  const t = useWords(words);
  const { format } = useWording();
  const history = useQuery({
    queryKey: ["card", card.id, "history"],
    queryFn: () => unwrap(api.GET("/cards/{card_id}/history", { params: { path: { card_id: card.id } } })),
  });
  return (
    <Loaded query={history}>
      {({ corrections }) => (
        <ol className="space-y-3 border-l pl-4">
          {corrections.toReversed().map((correction) => (
            <Entry key={correction.version} card={card} correction={correction} />
          ))}
          <li>
            {t(corrections.length ? "drafted" : "draftedUntouched")}
            <p className="text-xs text-muted">{format.dateTime(card.created_at)}</p>
          </li>
        </ol>
      )}
    </Loaded>
  );
}

function Entry({ card, correction }: { card: Card; correction: Schemas["CorrectionView"] }) {
  const t = useWords(words);
  const wording = useWording();
  const op = String(correction.edit.op);
  const did = Object.hasOwn(editWords, op) ? editWords[op as keyof typeof editWords] : editWords.set;
  const changes = describeChanges(correction.changes, card, wording);
  return (
    <li>
      <span className="font-medium">{correction.user_name}</span> {wording.fill(did)}
      <p className="text-xs text-muted">{wording.format.dateTime(correction.created_at)}</p>
      <ul className="mt-1 space-y-0.5 text-xs wrap-anywhere">
        {changes.slice(0, MOST_CHANGES_SHOWN).map(({ what, before, after }, index) => (
          <li key={index} className="flex flex-wrap items-center gap-x-1.5">
            {what}
            {before && <del className="text-muted">{before}</del>}
            {before && after && <ArrowRight className="size-3 text-muted" />}
            {after && <ins className="font-medium no-underline">{after}</ins>}
          </li>
        ))}
        {changes.length > MOST_CHANGES_SHOWN && (
          <li className="text-muted">{t("moreLikeIt", { count: changes.length - MOST_CHANGES_SHOWN })}</li>
        )}
      </ul>
    </li>
  );
}
