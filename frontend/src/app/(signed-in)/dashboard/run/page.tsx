"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";

import { History } from "@/cards/frame/history";
import { useCardNames } from "@/cards/stages";
import { buttonClass, Facts, Loaded, Notice, Section } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { cardQuery } from "@/lib/api/queries";
import type { Schemas } from "@/lib/api/types";
import { cardHref, useRecordId } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { RunStatus } from "../run-status";
import { words } from "../words";
import { Step } from "./step";

export default function RunPage() {
  const run_id = useRecordId();
  const run = useQuery({
    queryKey: ["runs", run_id],
    queryFn: () => unwrap(api.GET("/runs/{run_id}", { params: { path: { run_id } } })),
  });
  return <Loaded query={run}>{(data) => <Run run={data} />}</Loaded>;
}

function Run({ run }: { run: Schemas["RunDetail"] }) {
  const t = useWords(words);
  const { word, say, format, actionLabel } = useWording();
  const actions = (
    <>
      <Link href={`/dashboard/runs?trace=${run.trace_id}`} className={buttonClass({ small: true })}>
        {t("sameMail")}
      </Link>
      <Link href={cardHref(run.card_id)} className={buttonClass({ small: true })}>
        {t("openCard")}
      </Link>
    </>
  );
  return (
    <div className="space-y-6">
      <Section title={word("workflow", run.workflow)} hint={<RunStatus run={run} />} actions={actions}>
        <Facts
          facts={[
            [t("about"), [run.title, run.party].filter(Boolean).join(" · ")],
            [t("started"), format.dateTime(run.created_at)],
            [t("startedBy"), run.started_by ?? "Brain"],
            [t("machineTime"), format.duration(run.steps.reduce((sum, step) => sum + step.milliseconds, 0))],
            [t("spend"), format.money(run.cost, "USD", 4)],
          ]}
        />
      </Section>
      {run.problem && <Notice tone="danger">{say(run.problem)}</Notice>}
      <div className="grid items-start gap-8 lg:grid-cols-[minmax(0,2fr)_minmax(0,1fr)]">
        <Section title={t("steps")}>
          <ol className="divide-y rounded-lg border empty:hidden">
            {run.steps.map((step, index) => (
              <Step key={index} step={step} />
            ))}
          </ol>
        </Section>
        <div className="space-y-6">
          {run.decisions.length > 0 && (
            <Section title={t("decisions")}>
              <ol className="space-y-3 border-l pl-4">
                {run.decisions.map(({ kind, action, by, at }, index) => (
                  <li key={index}>
                    <span className="font-medium">{by ?? "Brain"}</span>: {actionLabel(kind, action)}
                    <p className="text-xs text-muted">{format.dateTime(at)}</p>
                  </li>
                ))}
              </ol>
            </Section>
          )}
          {run.card_ids.map((id) => (
            <Corrections key={id} cardId={id} />
          ))}
        </div>
      </div>
    </div>
  );
}

function Corrections({ cardId }: { cardId: string }) {
  const t = useWords(words);
  const { stageName } = useCardNames();
  return (
    <Loaded query={useQuery(cardQuery(cardId))}>
      {(card) => (
        <Section title={t("corrections")} hint={stageName(card.kind)}>
          <History card={card} />
        </Section>
      )}
    </Loaded>
  );
}
