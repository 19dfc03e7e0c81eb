import { ChevronRight, CircleCheck, TrendingDown, TrendingUp } from "lucide-react";
import Link from "next/link";

import { Badge, Money, Percent, Table } from "@/kit";
import { rfqHref } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import type { Item, Tier } from "./quote";
import { words } from "./words";

const VERDICTS = {
  usual: { tone: "success", icon: CircleCheck },
  high: { tone: "warning", icon: TrendingUp },
  low: { tone: "warning", icon: TrendingDown },
} as const;

export function UsualPrice({ tier: { comparison }, currency }: { tier: Tier; currency: string }) {
  const t = useWords(words);
  const { format } = useWording();
  if (!comparison) return <Money value={null} currency={currency} />;
  const { verdict, typical, difference } = comparison;
  if (verdict === "not_enough_history")
    return <span className="text-xs whitespace-normal text-muted">{t("noHistory")}</span>;
  return (
    <div className="flex flex-col items-end gap-0.5">
      <Money value={typical} currency={currency} />
      <Badge {...VERDICTS[verdict]}>
        {t(verdict, { percent: format.percent(Math.abs(Number(difference))) })}
      </Badge>
    </div>
  );
}

export function PriceDrivers({ tier, currency }: { tier: Tier; currency: string }) {
  const t = useWords(words);
  const { word, format } = useWording();
  if (tier.drivers.length === 0) return null;
  return (
    <ul aria-label={t("drivers", { quantity: tier.id })} className="mt-1 flex flex-wrap gap-1 pl-4.5 text-xs">
      {tier.drivers.map(({ part, difference }) => (
        <li key={part} className="rounded border px-1.5 text-muted">
          {word("part", part)}{" "}
          <span className="font-medium text-ink tabular-nums">
            {Number(difference) > 0 && "+"}
            {format.money(difference, currency)}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function PastQuotes({ history, currency }: { history: Item["history"]; currency: string }) {
  const t = useWords(words);
  const { word, format } = useWording();
  if (history.length === 0) return null;
  const title = t("pastPrices", { count: history.length });
  return (
    <details className="group">
      <summary className="flex w-fit items-center gap-1 text-xs text-muted group-open:mb-2 hover:text-ink">
        <ChevronRight className="size-3.5 transition group-open:rotate-90" />
        {title}
      </summary>
      <Table label={title}>
        <thead>
          <tr>
            <th>{t("number")}</th>
            <th className="figure">{t("quantity")}</th>
            <th className="figure">{t("cost")}</th>
            <th className="figure">{t("price", { incoterm: "FOB" })}</th>
            <th className="figure">{word("field", "margin")}</th>
          </tr>
        </thead>
        <tbody>
          {history.map((past, index) => (
            <tr key={index}>
              <td className="min-w-36">
                <Link href={rfqHref(past.rfq_id)} prefetch={false} className="link">
                  {past.label}
                </Link>
                <span className="block text-xs text-muted">
                  {past.number} · {format.date(past.quoted_on)}
                </span>
              </td>
              <td className="figure">{format.number(past.tier.quantity)}</td>
              <td className="figure">
                <Money value={past.tier.unit_cost} currency={currency} />
              </td>
              <td className="figure">
                <Money value={past.fob_price} currency={currency} />
              </td>
              <td className="figure">
                <Percent value={past.margin} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </details>
  );
}
