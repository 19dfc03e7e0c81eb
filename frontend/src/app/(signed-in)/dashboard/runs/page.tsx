"use client";

import { useQuery } from "@tanstack/react-query";
import { Workflow } from "lucide-react";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import { useState } from "react";

import { Checkbox, Empty, Loaded, Table } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { runHref } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { RunStatus } from "../run-status";
import { words } from "../words";

export default function RunsPage() {
  const t = useWords(words);
  const { word, format } = useWording();
  const [failed, setFailed] = useState(false);
  const query = { failed, trace_id: useSearchParams().get("trace") };
  const runs = useQuery({
    queryKey: ["runs", query],
    queryFn: () => unwrap(api.GET("/runs", { params: { query } })),
  });
  return (
    <>
      <Checkbox label={t("onlyFailed")} checked={failed} onCommit={setFailed} />
      <Loaded query={runs}>
        {(listed) =>
          listed.length ? (
            <Table label={t("runs")}>
              <thead>
                <tr>
                  <th>{t("work")}</th>
                  <th className="max-md:hidden">{t("startedBy")}</th>
                  <th>{t("state")}</th>
                  <th className="figure max-md:hidden">{t("started")}</th>
                </tr>
              </thead>
              <tbody>
                {listed.map((run) => (
                  <tr key={run.id} className="relative hover:bg-sunken">
                    <td className="w-3/5 max-w-0">
                      <Link
                        href={runHref(run.id)}
                        className="block truncate font-medium after:absolute after:inset-0"
                      >
                        {word("workflow", run.workflow)}
                      </Link>
                      <p className="truncate text-xs text-muted">
                        {[run.title, run.party].filter(Boolean).join(" · ")}
                      </p>
                    </td>
                    <td className="max-md:hidden">{run.started_by ?? "Brain"}</td>
                    <td>
                      <RunStatus run={run} />
                    </td>
                    <td className="figure text-muted max-md:hidden">{format.dateTime(run.created_at)}</td>
                  </tr>
                ))}
              </tbody>
            </Table>
          ) : (
            <Empty icon={Workflow} title={t("noRuns")} hint={t("noRunsHint")} />
          )
        }
      </Loaded>
    </>
  );
}
