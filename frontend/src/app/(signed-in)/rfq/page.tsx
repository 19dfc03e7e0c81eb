"use client";

import { useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import Link from "next/link";

import { Comments } from "@/cards/frame/comments";
import { AnswerableMail } from "@/cards/shared/answerable-mail";
import { Request } from "@/cards/shared/buyers-mail";
import { CardLinks } from "@/cards/shared/card-links";
import { Deadline, isWaiting, STAGES, StageTrack } from "@/cards/stages";
import { Facts, Fold, Loaded, Section } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { rfqQuery } from "@/lib/api/queries";
import type { Rfq } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { clientHref, useRecordId } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { Item } from "./item";
import { Revisions } from "./revisions";
import { isSettled, StageBadge } from "./stage";
import { words } from "./words";

export default function RfqPage() {
  const rfq = useQuery(rfqQuery(useRecordId()));
  return (
    <div className="relative h-full overflow-y-auto">
      <Loaded query={rfq}>{(data) => <RfqView rfq={data} />}</Loaded>
    </div>
  );
}

function RfqView({ rfq }: { rfq: Rfq }) {
  const t = useWords(words);
  const { format } = useWording();
  const costs = useQuery({
    queryKey: ["rfq", rfq.id, "costs"],
    queryFn: () => unwrap(api.GET("/rfqs/{rfq_id}/costs", { params: { path: { rfq_id: rfq.id } } })),
    enabled: useMe().sees_costs,
  });
  const { terms } = rfq;
  const waiting = rfq.cards.filter(isWaiting);
  const answers = [...new Map(rfq.answers.map((each) => [each.mail_id, each])).values()];
  const decided = rfq.cards.filter((card) => card.status === "decided");
  return (
    <div className="mx-auto max-w-7xl px-4 py-5 md:px-8">
      <Heading rfq={rfq} />
      <div className="mt-5 grid gap-x-8 gap-y-6 border-t pt-5 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <div className="min-w-0 space-y-6">
          {waiting.length > 0 && <CardLinks title={t("waiting")} cards={waiting} />}
          {rfq.cards[0] && <Comments card={rfq.cards[0]} />}
          <Revisions rfq={rfq} waiting={waiting} />
          <Section title={t("styles")}>
            <div className="space-y-3">
              {rfq.items.map((item) => (
                <Item
                  key={item.id}
                  item={item}
                  rfq={rfq}
                  waiting={waiting}
                  cost={costs.data?.find((cost) => cost.item_id === item.id)}
                />
              ))}
            </div>
          </Section>
          {decided.length > 0 && <CardLinks title={t("decided")} cards={decided} />}
        </div>
        <div className="min-w-0 space-y-6">
          <Section title={t("request")}>
            <Facts
              facts={[
                [t("received"), format.date(rfq.created_at)],
                [t("owner"), rfq.owner.name || rfq.owner.address],
                [t("season"), terms.season],
                [t("terms"), [terms.incoterm, terms.named_place].filter(Boolean).join(" ")],
                [t("currency"), terms.currency],
                [t("shipBy"), terms.ship_by && format.date(terms.ship_by)],
              ]}
            />
          </Section>
          {answers.length > 0 && (
            <Section title={t("answers")}>
              <div className="space-y-2">
                {answers.toReversed().map(({ mail_id, came_at, settled }) => (
                  <Fold
                    key={mail_id}
                    summary={t(settled ? "answer" : "openAnswer", { when: format.dateTime(came_at) })}
                  >
                    <AnswerableMail mailId={mail_id} />
                  </Fold>
                ))}
              </div>
            </Section>
          )}
          <Section title={t("mail")}>
            <Request rfq={rfq} />
          </Section>
        </div>
      </div>
    </div>
  );
}

function placeOf(stage: Rfq["stage"]): number {
  if (isSettled(stage)) return STAGES.length;
  return STAGES.findIndex((each) => each === (stage === "to_send" ? "reply" : stage));
}

function Heading({ rfq }: { rfq: Rfq }) {
  const t = useWords(words);
  return (
    <header className="flex flex-wrap items-end justify-between gap-x-8 gap-y-3">
      <div className="min-w-0 grow-[99] basis-72">
        <p className="mb-1 flex items-center gap-1.5 text-xs text-muted">
          <Link href="/rfqs" className="hover:text-ink">
            {t("allRfqs")}
          </Link>
          <ChevronRight className="size-3" />
          <span className="mr-1">RFQ {rfq.number}</span>
          <StageBadge stage={rfq.stage} />
        </p>
        <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">
          {rfq.title || rfq.styles.join(", ")}
        </h1>
        <p className="flex flex-wrap gap-x-3 text-muted">
          {rfq.client_id ? (
            <Link href={clientHref(rfq.client_id)} className="link">
              {rfq.party}
            </Link>
          ) : (
            rfq.party
          )}
          {rfq.quote_by && <Deadline due={rfq.quote_by} met={isSettled(rfq.stage)} />}
        </p>
      </div>
      {rfq.stage !== "declined" && (
        <div className="grow">
          <StageTrack reached={placeOf(rfq.stage)} />
        </div>
      )}
    </header>
  );
}
