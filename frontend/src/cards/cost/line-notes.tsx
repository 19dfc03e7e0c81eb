import { FindingNotes } from "@/cards";
import { Button, Confidence } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import type { LineProps } from "./types";
import { words } from "./words";

/** What must be seen without opening the line: a doubt, a fault, and a surcharge. */
export function LineNotes({ line, draft, tier, edit, readOnly, findingsAt }: LineProps) {
  const t = useWords(words);
  const { say, word, format } = useWording();
  const { price, material } = line;
  if (!price || line.buyer_supplied_by) return null;
  const cost = tier?.lines[line.id];
  const reached = price.offer.breaks.filter((step) =>
    cost?.purchases.some((lot) => Number(lot.break_from) === Number(step.minimum)),
  );
  const guess = price.confidence === "LOW";
  const saidHere = findingsAt(line.id).blockers.some(({ message }) => message.code === "cost.price_guessed");
  return (
    <div className="space-y-1 pb-1.5 text-xs empty:hidden">
      {guess && (
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <Confidence level="LOW" />
          <p className="min-w-0 grow basis-48 wrap-anywhere">
            {price.doubt && say(price.doubt)} <span className="text-muted">{say(price.source)}</span>
          </p>
          {!readOnly && (
            <Button
              small
              aria-label={t("acceptPriceOf", { name: material.component })}
              onClick={() => edit({ op: "accept", prices: [line.id] })}
            >
              {t("accept")}
            </Button>
          )}
        </div>
      )}
      {!saidHere && <FindingNotes target={line.id} />}
      {cost && Number(cost.moq_surcharge) > 0 && (
        <p className="text-muted">
          <span className="font-medium text-ink">
            {t("surcharge", { amount: format.money(cost.moq_surcharge, draft.currency) })}
          </span>{" "}
          {Number(cost.shortfall) > 0
            ? t("shortOfMinimum", {
                shortfall: `${format.number(cost.shortfall, 2)} ${word("unit", cost.per)}`,
              })
            : t("paysSmallLotFee")}
        </p>
      )}
      {reached.map((step) => (
        <p key={step.minimum} className="text-muted">
          {t("breakUsed", {
            price: format.money(step.price, price.offer.currency, 4),
            minimum: `${format.number(step.minimum)} ${word("unit", price.offer.per)}`,
          })}
        </p>
      ))}
    </div>
  );
}
