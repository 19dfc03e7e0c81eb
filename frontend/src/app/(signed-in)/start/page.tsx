"use client";

import { useQueryClient } from "@tanstack/react-query";
import clsx from "clsx";
import { ArrowRight, Circle, CircleCheck, CircleDashed, MailPlus } from "lucide-react";
import Link from "next/link";
import { useRouter, useSearchParams } from "next/navigation";
import { type ComponentType, useState } from "react";

import { Button, Loaded, Page } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { firstHourQuery } from "@/lib/api/queries";
import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";
import { useNewRequest } from "@/shell/arrivals/arrivals";

import ImportPage from "../book/import/page";
import { CompanySection } from "../settings/company";
import { MailboxesSection } from "../settings/mailboxes";
import { ModelSection } from "../settings/model";
import { People } from "../settings/people";
import QuotationSettings from "../settings/quotation/page";
import { Labour } from "./labour";
import { Margin, Overheads } from "./rates";
import { type Step, useSteps } from "./steps";
import { words } from "./words";

// The steps borrow other pages' parts, which do not know that they are watched.
const LOOK_AGAIN_MS = 2000;
const MARKS = { done: CircleCheck, skipped: CircleDashed, to_do: Circle };
const PARTS: Record<Step, ComponentType[]> = {
  company: [QuotationSettings, CompanySection],
  labour: [Labour],
  overheads: [Overheads],
  margin: [Margin],
  prices: [ImportPage],
  colleagues: [People],
  mailbox: [MailboxesSection],
  model: [ModelSection],
  request: [FirstRequest],
};

export default function StartPage() {
  const t = useWords(words);
  return (
    <Page title={t("title")} hint={t("hint")}>
      <Loaded query={useSteps(LOOK_AGAIN_MS)}>{(steps) => <Guide steps={steps} />}</Loaded>
    </Page>
  );
}

function Guide({ steps }: { steps: Schemas["StepState"][] }) {
  const t = useWords(words);
  const client = useQueryClient();
  const router = useRouter();
  // Fixed on arrival, so that the page does not move on under someone who has just finished a step.
  const [firstOpen] = useState(() => (steps.find(({ state }) => state === "to_do") ?? steps[0])?.step);
  const wanted = useSearchParams().get("step");
  const current = steps.find(({ step }) => step === wanted) ?? steps.find(({ step }) => step === firstOpen);
  if (!current) return null;
  const next = steps[steps.indexOf(current) + 1];
  const isDone = current.state === "done";

  async function goOn(step: Step) {
    if (!isDone) await unwrap(api.POST("/first-hour/skipped", { body: { step } }));
    await client.invalidateQueries(firstHourQuery);
    router.push(next ? `/start?step=${next.step}` : "/");
  }

  return (
    <div className="grid items-start gap-x-8 gap-y-5 border-t pt-5 md:grid-cols-[13rem_minmax(0,1fr)]">
      <nav aria-label={t("steps")} className="grid grid-cols-2 gap-0.5 md:grid-cols-1">
        {steps.map(({ step, state }) => {
          const Mark = MARKS[state];
          return (
            <Link
              key={step}
              href={`/start?step=${step}`}
              aria-current={step === current.step ? "step" : undefined}
              className="flex min-h-8 items-center gap-2 rounded-md px-2.5 font-medium text-muted hover:text-ink aria-[current]:bg-hover aria-[current]:text-ink"
            >
              <Mark role="img" aria-label={t(state)} className={clsx(state === "done" && "text-success")} />
              {t(step)}
            </Link>
          );
        })}
      </nav>
      <div key={current.step} className="min-w-0 space-y-6">
        <div className="flex flex-wrap items-start justify-between gap-3">
          <div className="max-w-2xl grow basis-80">
            <h2 className="text-lg font-semibold tracking-tight">{t(current.step)}</h2>
            <p className="text-muted">{t(`${current.step}Why`)}</p>
          </div>
          <Button variant={isDone ? "primary" : "plain"} icon={ArrowRight} onClick={() => goOn(current.step)}>
            {t(!next ? "toInbox" : isDone ? "next" : "skip")}
          </Button>
        </div>
        {PARTS[current.step].map((Part, index) => (
          <Part key={index} />
        ))}
      </div>
    </div>
  );
}

function FirstRequest() {
  const t = useWords(words);
  return (
    <Button variant="primary" icon={MailPlus} onClick={useNewRequest()}>
      {t("addRequest")}
    </Button>
  );
}
