import { Money, Quantity, Table } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { useGarmentCost } from "./garment-cost";
import type { LineProps } from "./types";
import { words } from "./words";

const UNNAMED_COLOUR = "-";

export function Formula({ line, draft: { currency }, tier }: LineProps) {
  const t = useWords(words);
  const { word, format } = useWording();
  const garmentCost = useGarmentCost(currency);
  const cost = tier?.lines[line.id];
  if (!cost) return null;
  const offer = line.buyer_supplied_by ? null : line.price?.offer;
  const garments = t("garments", { count: tier.quantity });
  const per = word("unit", cost.per);
  const need = `${format.number(cost.need, 2)} ${per}`;
  // Colours may reach different breaks, so this is their average.
  const paid = cost.purchases.reduce((sum, lot) => sum + Number(lot.cost), 0) / Number(cost.need);
  const price = `${format.money(paid.toFixed(6), currency, 4)}/${per}`;
  const shrinkage = [line.shrink_length, line.shrink_width]
    .map(({ value }) => (Number(value) ? ` ÷ (1 − ${format.percent(value ?? 0, 2)})` : ""))
    .join("");
  const used = `${format.number(line.consumption.value ?? 0)} ${word("unit", line.unit)}${shrinkage}`;
  return (
    <div className="space-y-2">
      <div className="tabular-nums">
        <p>
          {t("needFormula", { used, waste: format.percent(line.waste.value ?? 0, 2), garments, need })}
          {offer?.pack && <span className="text-muted"> {t("wholePacks")}</span>}
        </p>
        {offer && offer.currency !== currency && cost.purchases.every((lot) => !lot.break_from) && (
          <p>
            {format.money(offer.amount, offer.currency, 4)}/{per} = {price}
          </p>
        )}
        <p>
          {need} × {price} ÷ {garments} ={" "}
          <span className="font-medium">
            {garmentCost(cost.per_garment)} {currency}
          </span>
        </p>
      </div>
      <Table label={t("purchasesOf", { name: line.material.component })} className="bg-surface">
        <thead>
          <tr>
            <th>{t("colour")}</th>
            <th className="figure">{t("need")}</th>
            <th className="figure">{t("bought")}</th>
            <th className="figure">{t("shortfall")}</th>
            <th className="figure">{t("cost")}</th>
            <th className="figure">{t("moqSurcharge")}</th>
          </tr>
        </thead>
        <tbody>
          {cost.purchases.map((lot) => (
            <tr key={lot.colour}>
              <th scope="row" className="font-normal">
                {lot.colour && lot.colour !== UNNAMED_COLOUR ? lot.colour : t("allColours")}
              </th>
              {[lot.need, lot.bought, lot.shortfall].map((quantity, column) => (
                <td key={column} className="figure">
                  <Quantity value={Number(quantity) ? quantity : null} unit={cost.per} digits={2} />
                </td>
              ))}
              {[lot.cost, lot.surcharge].map((amount, column) => (
                <td key={column} className="figure">
                  <Money value={Number(amount) ? amount : null} currency={currency} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}
