import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { SearchX, Table2 } from "lucide-react";
import Link from "next/link";

import { Deadline } from "@/cards/stages";
import { Button, Empty, Loaded, Table } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Rfq, Schemas } from "@/lib/api/types";
import { rfqHref } from "@/lib/routes";
import { useFormat, useWords } from "@/lib/words";
import { useNewRequest } from "@/shell/arrivals/arrivals";

import { isSettled, StageBadge } from "../rfq/stage";
import { words } from "./words";

const PAGE_SIZE = 100;

export type Sought = { q?: string; stage?: Rfq["stage"] | null; client_id?: string };

export function RfqTable({ sought }: { sought: Sought }) {
  const t = useWords(words);
  const query = useInfiniteQuery({
    queryKey: ["rfqs", sought],
    queryFn: ({ pageParam }) =>
      unwrap(api.GET("/pipeline", { params: { query: { ...sought, offset: pageParam, limit: PAGE_SIZE } } })),
    initialPageParam: 0,
    getNextPageParam: ({ total }, _, offset) => (offset + PAGE_SIZE < total ? offset + PAGE_SIZE : null),
    select: ({ pages }) => ({ total: pages[0]?.total ?? 0, rfqs: pages.flatMap((page) => page.rfqs) }),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {({ total, rfqs }) =>
        total === 0 ? (
          <NoRfqs isNarrowed={Boolean(sought.q || sought.stage)} />
        ) : (
          <div className="space-y-3">
            <Rows rfqs={rfqs} />
            <div className="flex items-center gap-3 text-muted">
              {t("shown", { shown: rfqs.length, total })}
              {query.hasNextPage && <Button onClick={() => query.fetchNextPage()}>{t("older")}</Button>}
            </div>
          </div>
        )
      }
    </Loaded>
  );
}

export function NoRfqs({ isNarrowed }: { isNarrowed: boolean }) {
  const t = useWords(words);
  const newRequest = useNewRequest();
  if (isNarrowed) return <Empty icon={SearchX} title={t("noneFit")} hint={t("noneFitHint")} />;
  return (
    <Empty icon={Table2} title={t("none")} hint={t("noneHint")}>
      <Button variant="primary" onClick={newRequest}>
        {t("addMail")}
      </Button>
    </Empty>
  );
}

function Rows({ rfqs }: { rfqs: Schemas["PipelineRow"][] }) {
  const t = useWords(words);
  const format = useFormat();
  return (
    <Table label={t("title")}>
      <thead>
        <tr>
          <th className="w-0">RFQ</th>
          <th className="w-2/5">{t("request")}</th>
          <th className="max-md:hidden">{t("client")}</th>
          <th className="max-sm:hidden">{t("stage")}</th>
          <th className="max-md:hidden">{t("quoteBy")}</th>
          <th className="max-lg:hidden">{t("quotation")}</th>
          <th className="figure max-lg:hidden">{t("confirmed")}</th>
        </tr>
      </thead>
      <tbody>
        {rfqs.map((rfq) => (
          <tr key={rfq.id} className="relative whitespace-nowrap hover:bg-sunken">
            <td className="text-muted tabular-nums">{rfq.number}</td>
            <td className="max-w-0 max-md:w-full">
              <Link
                href={rfqHref(rfq.id)}
                prefetch={false}
                className="block truncate font-medium after:absolute after:inset-0"
              >
                {rfq.title || rfq.styles.join(", ")}
              </Link>
              <p className="truncate text-xs text-muted max-md:hidden">{rfq.styles.join(", ")}</p>
              <p className="flex items-center justify-between gap-2 text-xs text-muted md:hidden">
                <span className="truncate">{rfq.party}</span>
                <span className="sm:hidden">
                  <StageBadge stage={rfq.stage} />
                </span>
              </p>
            </td>
            <td className="max-w-56 truncate max-md:hidden">{rfq.party}</td>
            <td className="max-sm:hidden">
              <StageBadge stage={rfq.stage} />
            </td>
            <td className="max-md:hidden">
              {rfq.quote_by && !isSettled(rfq.stage) && <Deadline due={rfq.quote_by} short />}
            </td>
            <td className="text-muted max-lg:hidden">{rfq.quotation_number}</td>
            <td className="figure text-muted max-lg:hidden">{format.date(rfq.created_at)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
