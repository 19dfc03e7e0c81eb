"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";

import { useCardNames } from "@/cards/stages";
import { Loaded, Select } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { useWording, useWords } from "@/lib/words";

import { stageWords } from "../rfq/words";
import { Panel } from "./panel";
import { words } from "./words";

const HOUR_MS = 3_600_000;

type Totals = Schemas["Dashboard"];

export default function DashboardPage() {
  const t = useWords(words);
  const [days, setDays] = useState(90);
  const params = { query: { days } };
  const totals = useQuery({
    queryKey: ["dashboard", days],
    queryFn: () => unwrap(api.GET("/dashboard", { params })),
    placeholderData: keepPreviousData,
  });
  const margins = useQuery({
    queryKey: ["dashboard", days, "margins"],
    queryFn: () => unwrap(api.GET("/dashboard/margins", { params })),
    enabled: useMe().sees_costs,
  });
  return (
    <>
      <Select
        className="w-44 [&>label]:sr-only"
        label={t("period")}
        options={[30, 90, 365].map((count) => ({ value: `${count}`, label: t("lastDays", { count }) }))}
        value={`${days}`}
        onCommit={(chosen) => setDays(Number(chosen))}
      />
      <Loaded query={totals}>
        {(data) => (
          <div className="grid gap-4 lg:grid-cols-2">
            <Waiting totals={data} />
            <OverTime totals={data} margins={margins.data} />
            <Faults totals={data} />
          </div>
        )}
      </Loaded>
    </>
  );
}

function Waiting({ totals: { stages, tasks } }: { totals: Totals }) {
  const t = useWords(words);
  const { fill, format } = useWording();
  const { stageName } = useCardNames();
  const nameOf = (stage: string) =>
    Object.hasOwn(stageWords, stage) ? fill(stageWords[stage as keyof typeof stageWords]) : stageName(stage);
  return (
    <>
      <Panel
        title={t("openRfqs")}
        hint={t("openRfqsHint")}
        series={[
          { label: t("fresh"), colour: "bg-primary/40" },
          { label: t("older"), colour: "bg-primary" },
          { label: t("stale"), colour: "bg-warning" },
        ]}
        bars={stages.map(({ stage, fresh, older, stale }) => ({
          label: nameOf(stage),
          values: [fresh, older, stale],
          text: stale
            ? t("someStale", { count: fresh + older + stale, stale })
            : format.number(fresh + older),
        }))}
      />
      <Panel
        title={t("openTasks")}
        hint={t("openTasksHint")}
        series={[
          { label: t("inTime"), colour: "bg-primary" },
          { label: t("overdue"), colour: "bg-warning" },
        ]}
        bars={tasks.map(({ owner, open, overdue }) => ({
          label: owner ?? t("nobody"),
          values: [open - overdue, overdue],
          text: overdue ? t("someOverdue", { count: open, overdue }) : format.number(open),
        }))}
      />
    </>
  );
}

function OverTime({ totals, margins }: { totals: Totals; margins?: Schemas["Margins"][] }) {
  const t = useWords(words);
  const { format } = useWording();

  /** The row with no period is the total. */
  function periods<Row extends { period: string | null }>(
    rows: Row[],
    text: (row: Row) => string,
    values: (row: Row) => number[],
  ) {
    const total = rows.find(({ period }) => !period);
    const name = totals.by === "week" ? format.shortDate : format.month;
    const bars = rows.flatMap((row) =>
      row.period ? { label: name(row.period), values: values(row), text: text(row) } : [],
    );
    return { bars, headline: total && bars.length > 0 && text(total) };
  }

  const each = t(totals.by === "week" ? "byWeek" : "byMonth");
  return (
    <>
      <Panel
        title={t("timeToQuote")}
        hint={`${t("timeToQuoteHint")} ${each}`}
        {...periods(
          totals.quoting,
          (row) => format.duration((row.median_hours ?? 0) * HOUR_MS),
          (row) => [row.median_hours ?? 0],
        )}
      />
      <Panel
        title={t("winRate")}
        hint={`${t("winRateHint")} ${each}`}
        series={[
          { label: t("won"), colour: "bg-success" },
          { label: t("lost"), colour: "bg-edge" },
        ]}
        {...periods(
          totals.outcomes,
          ({ won, lost }) => share(won, won + lost),
          ({ won, lost }) => [won, lost],
        )}
      />
      {margins && (
        <Panel
          title={t("margin")}
          hint={`${t("marginHint")} ${each}`}
          {...periods(
            margins,
            (row) => (row.margin ? format.percent(row.margin) : "–"),
            (row) => [Number(row.margin)],
          )}
        />
      )}
      <Panel
        title={t("spend")}
        hint={each}
        {...periods(
          totals.spend,
          (row) => format.money(row.usd, "USD", 2),
          (row) => [Number(row.usd)],
        )}
      />
    </>
  );

  function share(part: number, whole: number) {
    return t("share", { percent: format.percent(part / whole, 0), part, whole });
  }
}

function Faults({ totals }: { totals: Totals }) {
  const t = useWords(words);
  const { word, format } = useWording();
  const { stageName } = useCardNames();
  return (
    <>
      <Panel
        title={t("corrected")}
        hint={t("correctedHint")}
        most={1}
        bars={totals.corrected.map(({ kind, corrected: part, decided: whole }) => ({
          label: stageName(kind),
          values: [part / whole],
          text: t("share", { percent: format.percent(part / whole, 0), part, whole }),
        }))}
      />
      <Panel
        title={t("failures")}
        hint={t("failuresHint")}
        series={[{ label: t("failures"), colour: "bg-danger" }]}
        bars={totals.failures.map(({ workflow, failures }) => ({
          label: word("workflow", workflow),
          values: [failures],
          text: format.number(failures),
        }))}
      />
    </>
  );
}
