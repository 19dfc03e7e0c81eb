"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Check, Sparkles, X } from "lucide-react";

import { useStart } from "@/cards/use-start";
import { Badge, Button, Loaded, Section } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

type Case = Schemas["CaseView"];
const JOBS = ["routing", "mail", "replies"] as const;

export default function CasesPage() {
  const t = useWords(words);
  const start = useStart();
  const cases = useQuery({ queryKey: ["eval-cases"], queryFn: () => unwrap(api.GET("/eval-cases")) });
  return (
    <Loaded query={cases}>
      {(all) => (
        <div className="max-w-4xl space-y-6">
          <p className="text-muted">{t("purpose")}</p>
          <Cases
            title={t("waiting")}
            none={t("noneWaiting")}
            cases={all.filter((each) => !each.accepted_by)}
          />
          <Cases
            title={t("accepted")}
            none={t("noneAccepted")}
            cases={all.filter((each) => each.accepted_by)}
          />
          <Section title={t("propose")} hint={t("proposeHint")}>
            <div className="flex flex-wrap gap-1.5">
              {JOBS.map((job) => (
                <Button key={job} icon={Sparkles} onClick={() => start("propose-cases", { job })}>
                  {t(job)}
                </Button>
              ))}
            </div>
          </Section>
        </div>
      )}
    </Loaded>
  );
}

function Cases({ title, none, cases }: { title: string; none: string; cases: Case[] }) {
  const t = useWords(words);
  const { say } = useWording();
  const client = useQueryClient();

  async function decide({ source_id }: Case, accepted: boolean) {
    await unwrap(api.PUT("/eval-cases/{source_id}", { params: { path: { source_id } }, body: { accepted } }));
    await client.invalidateQueries({ queryKey: ["eval-cases"] });
  }

  return (
    <Section title={title}>
      {cases.length === 0 && <p className="text-muted">{none}</p>}
      <ul className="divide-y rounded-lg border empty:hidden">
        {cases.map((each) => (
          <li key={each.source_id} className="flex flex-wrap items-start gap-1.5 px-3 py-2.5">
            <div className="min-w-0 grow basis-72 wrap-anywhere">
              <p className="font-medium">
                <Badge>{t(each.kind)}</Badge> {each.title}
              </p>
              {each.lessons.map((lesson, index) => (
                <p key={index} className="text-muted">
                  {say(lesson)}
                </p>
              ))}
              {each.accepted_by && (
                <p className="text-xs text-muted">{t("acceptedBy", { name: each.accepted_by })}</p>
              )}
            </div>
            <Button small icon={X} onClick={() => decide(each, false)}>
              {t(each.accepted_by ? "remove" : "reject")}
            </Button>
            {!each.accepted_by && (
              <Button small icon={Check} variant="primary" onClick={() => decide(each, true)}>
                {t("accept")}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
