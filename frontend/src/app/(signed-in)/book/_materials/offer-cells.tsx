import { TriangleAlert } from "lucide-react";

import { Badge, Money } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useFormat, useWording, useWords } from "@/lib/words";

import { words } from "./words";

export type Offer = Schemas["ListedEntry"]["offer"];

const EXTRA_DIGITS = 4;

function useAmount() {
  const { word, format } = useWording();
  return (value: string, unit: string) => `${format.number(value)} ${word("unit", unit)}`;
}

export function Price({ offer }: { offer: Offer }) {
  const t = useWords(words);
  const { word, format } = useWording();
  const amount = useAmount();
  return (
    <>
      <Money value={offer.amount} currency={offer.currency} extraDigits={EXTRA_DIGITS} />
      <span className="text-xs text-muted"> / {word("unit", offer.per)}</span>
      <div className="text-xs text-muted">
        {offer.pack && offer.pack_unit && (
          <p>{t("holds", { amount: amount(offer.pack, offer.pack_unit) })}</p>
        )}
        {offer.breaks.map(({ minimum, price }) => (
          <p key={minimum}>
            {t("breakLine", {
              price: format.amount(price, offer.currency, EXTRA_DIGITS),
              amount: amount(minimum, offer.per),
            })}
          </p>
        ))}
      </div>
    </>
  );
}

export function Minimum({ offer }: { offer: Offer }) {
  const t = useWords(words);
  const format = useFormat();
  const amount = useAmount();
  const { moq, order_moq, moq_policy, moq_fee, per } = offer;
  const fee =
    moq_fee && (moq_policy === "percent" ? format.percent(moq_fee) : format.money(moq_fee, offer.currency));
  return (
    <>
      {moq && <p>{offer.per_colour ? t("eachColour", { amount: amount(moq, per) }) : amount(moq, per)}</p>}
      {order_moq && <p>{t("inAll", { amount: amount(order_moq, per) })}</p>}
      {moq_policy !== "buy_up" && (
        <p className="text-xs text-muted">{fee ? `${t("fee")} ${fee}` : t(moq_policy)}</p>
      )}
    </>
  );
}

export function Validity({ offer, expired }: { offer: Offer; expired: boolean }) {
  const t = useWords(words);
  const format = useFormat();
  return (
    <span className="inline-flex flex-wrap items-center gap-x-1.5 whitespace-nowrap max-md:justify-end">
      {offer.valid_until && format.date(offer.valid_until)}
      {expired && (
        <Badge tone="warning" icon={TriangleAlert}>
          {t("expired")}
        </Badge>
      )}
    </span>
  );
}
