import { keepPreviousData, useQuery } from "@tanstack/react-query";
import Link from "next/link";

import { Deadline } from "@/cards/stages";
import { Button, focusableIfScrolling, Loaded } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Rfq, Schemas } from "@/lib/api/types";
import { rfqHref } from "@/lib/routes";
import { useFormat, useWords } from "@/lib/words";

import { isSettled, StageBadge } from "../rfq/stage";
import { stageWords } from "../rfq/words";
import { NoRfqs } from "./table";
import { words } from "./words";

/** Nothing is dragged here: an RFQ moves on only when its card is approved. */
export function Board({ q, onShowAll }: { q: string; onShowAll: (stage: Rfq["stage"] | null) => void }) {
  const t = useWords({ ...words, ...stageWords });
  const format = useFormat();
  const query = useQuery({
    queryKey: ["rfqs", "board", q],
    queryFn: () => unwrap(api.GET("/pipeline/board", { params: { query: { q } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {(lanes) =>
        lanes.every(({ total }) => total === 0) ? (
          <NoRfqs isNarrowed={Boolean(q)} />
        ) : (
          <div
            ref={focusableIfScrolling}
            className="relative flex gap-2 overflow-x-auto pb-2 max-md:flex-col"
          >
            {lanes.map(({ lane, total, rfqs }) => (
              <section key={lane} aria-label={t(lane)} className="min-w-40 flex-1 rounded-lg bg-sunken p-1.5">
                <h2 className="flex justify-between px-1.5 py-1 font-semibold">
                  {t(lane)}
                  <span className="font-normal text-muted tabular-nums">{format.number(total)}</span>
                </h2>
                <ul className="space-y-1.5">
                  {rfqs.map((rfq) => (
                    <Tile key={rfq.id} rfq={rfq} showsStage={rfq.stage !== lane} />
                  ))}
                </ul>
                {total > rfqs.length && (
                  <Button
                    small
                    variant="quiet"
                    className="mt-1 w-full"
                    onClick={() => onShowAll(lane === "closed" ? null : lane)}
                  >
                    {t("more", { count: total - rfqs.length })}
                  </Button>
                )}
              </section>
            ))}
          </div>
        )
      }
    </Loaded>
  );
}

function Tile({ rfq, showsStage }: { rfq: Schemas["PipelineRow"]; showsStage: boolean }) {
  return (
    <li>
      <Link
        href={rfqHref(rfq.id)}
        prefetch={false}
        className="block rounded-md border bg-surface p-2 shadow-xs hover:border-edge"
      >
        <p className="truncate font-medium">{rfq.party}</p>
        <p className="line-clamp-2 text-xs wrap-anywhere text-muted">{rfq.styles.join(", ") || rfq.title}</p>
        <p className="mt-1 flex flex-wrap items-center justify-between gap-1 text-xs text-muted">
          RFQ {rfq.number}
          {showsStage && <StageBadge stage={rfq.stage} />}
          {rfq.quote_by && !isSettled(rfq.stage) && <Deadline due={rfq.quote_by} short />}
        </p>
      </Link>
    </li>
  );
}
