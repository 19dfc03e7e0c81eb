"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { Table2 } from "lucide-react";
import Link from "next/link";

import { Deadline } from "@/cards/stages";
import { Button, Empty, Loaded, Page, Table } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { rfqHref } from "@/lib/routes";
import { useFormat, useWords } from "@/lib/words";
import { useNewRequest } from "@/shell/arrivals/arrivals";

import { isSettled, StageBadge } from "../rfq/stage";
import { words } from "./words";

const PAGE_SIZE = 100;

export default function RfqsPage() {
  const t = useWords(words);
  const newRequest = useNewRequest();
  const rfqs = useInfiniteQuery({
    queryKey: ["rfqs"],
    queryFn: ({ pageParam }) =>
      unwrap(api.GET("/rfqs", { params: { query: { offset: pageParam, limit: PAGE_SIZE } } })),
    initialPageParam: 0,
    getNextPageParam: (last, _, offset) => (last.length === PAGE_SIZE ? offset + PAGE_SIZE : null),
    select: ({ pages }) => pages.flat(),
  });
  const empty = (
    <Empty icon={Table2} title={t("none")} hint={t("noneHint")}>
      <Button variant="primary" onClick={newRequest}>
        {t("addMail")}
      </Button>
    </Empty>
  );
  return (
    <Page title={t("title")}>
      <Loaded query={rfqs}>{(all) => (all.length > 0 ? <RfqTable rfqs={all} /> : empty)}</Loaded>
      {rfqs.hasNextPage && <Button onClick={() => rfqs.fetchNextPage()}>{t("older")}</Button>}
    </Page>
  );
}

function RfqTable({ rfqs }: { rfqs: Schemas["RfqSummary"][] }) {
  const t = useWords(words);
  const format = useFormat();
  return (
    <Table label={t("title")}>
      <thead>
        <tr>
          <th className="w-0">RFQ</th>
          <th className="w-2/5">{t("request")}</th>
          <th className="max-md:hidden">{t("client")}</th>
          <th>{t("stage")}</th>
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
                className="block truncate font-medium after:absolute after:inset-0"
              >
                {rfq.title || rfq.styles.join(", ")}
              </Link>
              <p className="truncate text-xs text-muted max-md:hidden">{rfq.styles.join(", ")}</p>
              <p className="truncate text-xs text-muted md:hidden">{rfq.party}</p>
            </td>
            <td className="max-w-56 truncate max-md:hidden">{rfq.party}</td>
            <td>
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
