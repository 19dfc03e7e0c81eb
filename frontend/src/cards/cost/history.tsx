import { ChevronRight, TrendingDown, TrendingUp } from "lucide-react";
import Link from "next/link";
import { Fragment } from "react";

import { BarChart, Money, Notice, Quantity, Section, Table } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { rfqHref } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { Explanation } from "../shared/explanation";
import type { CostProps, Draft } from "./types";
import { words } from "./words";

const LOOKS = {
  high: { tone: "warning", icon: TrendingUp },
  low: { tone: "warning", icon: TrendingDown },
  usual: { tone: "success" },
  not_enough_history: { tone: "neutral" },
} as const;

type Flag = Schemas["CostFlag"];

export function History({ draft, readOnly, decide }: CostProps) {
  const t = useWords(words);
  const { word } = useWording();
  const flagged = draft.flags.some(({ comparison }) => ["high", "low"].includes(comparison.verdict));
  return (
    <Section title={t("history")} hint={word("category", draft.category)} target="history">
      <div className="space-y-2">
        {draft.flags.map((flag) => (
          <Fragment key={flag.part}>
            <Verdict flag={flag} currency={draft.currency} />
            {["high", "low"].includes(flag.comparison.verdict) && <Behind flag={flag} draft={draft} />}
          </Fragment>
        ))}
        <Explanation
          kind="cost"
          explanation={draft.explanation}
          onAsk={flagged && draft.can_ask_model && !readOnly && (() => decide("explain"))}
        />
        {!draft.flags.some((flag) => flag.part === null) && (
          <Notice>{draft.history.length > 0 ? t("comparedLater") : t("noHistory")}</Notice>
        )}
        {draft.history.length > 0 && (
          <details open={flagged} className="group">
            <summary className="link mb-2 flex w-fit items-center gap-1">
              <ChevronRight className="text-muted transition group-open:rotate-90" />
              {t("pastCosts", { count: draft.history.length })}
            </summary>
            <PastCosts draft={draft} />
          </details>
        )}
      </div>
    </Section>
  );
}

function Verdict({ flag: { part, value, comparison }, currency }: { flag: Flag; currency: string }) {
  const t = useWords(words);
  const { word, format } = useWording();
  const { verdict, priors: count, typical, difference } = comparison;
  const figures = {
    count,
    part: word("part", part ?? "whole"),
    value: format.money(value, currency),
    typical: format.money(typical ?? 0, currency),
  };
  const sign = Number(difference) > 0 ? "+" : "";
  return (
    <Notice {...LOOKS[verdict]}>
      {count === 0 ? t("noHistory") : t(`verdict_${verdict}`, figures)}
      {difference !== null && ` (${sign}${format.percent(difference, 0)})`}
    </Notice>
  );
}

const MOST_CHARTED = 10;

function Behind({ flag: { part, value }, draft }: { flag: Flag; draft: Draft }) {
  const t = useWords(words);
  const { word, format } = useWording();
  const bar = (label: string, amount: string, isOwn: boolean) => ({
    label,
    values: isOwn ? [Number(amount), 0] : [0, Number(amount)],
    text: format.money(amount, draft.currency),
  });
  const past = draft.history
    .slice(0, MOST_CHARTED)
    .map((each) => bar(each.label, part ? (each.parts[part] ?? "0") : each.unit_cost, false));
  return (
    <div className="max-w-2xl px-3 pb-2">
      <BarChart
        label={word("part", part ?? "whole")}
        series={[
          { label: t("thisStyle"), colour: "bg-warning" },
          { label: t("earlierStyles"), colour: "bg-faint" },
        ]}
        bars={[bar(t("thisStyle"), value, true), ...past]}
      />
    </div>
  );
}

function PastCosts({ draft: { history, flags, tiers, currency } }: { draft: Draft }) {
  const t = useWords(words);
  const { word, format } = useWording();
  const parts = flags.flatMap((flag) => flag.part ?? []);
  const [compared] = tiers;

  function figures(cost: Schemas["PastCost"] | Schemas["TierCost"]) {
    return (
      <>
        <td className="figure">
          <Quantity value={cost.quantity} />
        </td>
        {[...parts.map((part) => cost.parts[part] ?? null), cost.unit_cost].map((amount, column) => (
          <td key={column} className="figure">
            <Money value={amount} currency={currency} />
          </td>
        ))}
      </>
    );
  }

  return (
    <Table label={t("history")}>
      <thead>
        <tr>
          <th>{t("style")}</th>
          <th>{t("approved")}</th>
          <th className="figure">{t("quantity")}</th>
          {[...parts, "whole"].map((part) => (
            <th key={part} className="figure whitespace-normal">
              {word("part", part)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {compared && (
          <tr className="bg-accent-soft font-medium">
            <th scope="row" colSpan={2}>
              {t("thisStyle")}
            </th>
            {figures(compared)}
          </tr>
        )}
        {history.map((past, index) => (
          <tr key={index}>
            <th scope="row" className="min-w-36 font-normal">
              <Link href={rfqHref(past.rfq_id)} prefetch={false} className="link">
                {past.label}
              </Link>
            </th>
            <td className="whitespace-nowrap text-muted">{format.date(past.approved_on)}</td>
            {figures(past)}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
