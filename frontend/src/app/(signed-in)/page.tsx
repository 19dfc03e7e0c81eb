"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useSearchParams } from "next/navigation";
import { useState } from "react";

import { Button, Loaded, Tabs, useSettled } from "@/kit";
import { fetchInbox } from "@/lib/api/queries";
import { useMe } from "@/lib/me";
import { showCard } from "@/lib/routes";
import { useShortcut } from "@/lib/shortcuts";
import { useWords } from "@/lib/words";

import { BulkBar, useBulk } from "./_inbox/bulk";
import { CardList } from "./_inbox/card-list";
import { NoCardOpen, NoCards, type Shelf } from "./_inbox/empty";
import { Filter, type Narrowing } from "./_inbox/filter";
import { MailboxTrouble } from "./_inbox/mailbox-trouble";
import { OpenCard } from "./_inbox/open-card";
import { SetUpProgress } from "./_inbox/set-up-progress";
import { UnsentReplies } from "./_inbox/unsent";
import { words } from "./_inbox/words";

const AT_A_TIME = 100;
const MOST = 2000;
// The end of a snooze raises no event.
const LOOK_AGAIN_MS = 60_000;

export default function InboxPage() {
  const t = useWords(words);
  const me = useMe();
  const openId = useSearchParams().get("card");
  const [shelf, setShelf] = useState<Shelf>("mine");
  const [narrowing, setNarrowing] = useState<Narrowing>({ q: "", kind: null });
  const [limit, setLimit] = useState(AT_A_TIME);
  const { kind } = narrowing;
  const q = useSettled(narrowing.q);
  const inbox = useQuery({
    queryKey: ["cards", shelf, q, kind, limit],
    queryFn: async () => ({ ...(await fetchInbox({ shelf, q, kind, limit })), shelf }),
    placeholderData: keepPreviousData,
    refetchInterval: LOOK_AGAIN_MS,
  });
  const { cards = [], counts = {} } = inbox.data ?? {};
  const total = (of: Shelf) => Object.values(counts[of] ?? {}).reduce((sum, each) => sum + each, 0);
  const bulk = useBulk(cards, openId);

  function step(by: number) {
    const place = cards.findIndex((card) => card.id === openId);
    const next = cards[place < 0 ? 0 : place + by];
    if (next) showCard(next.id);
  }

  async function openFirst() {
    const [first] = (await fetchInbox({ shelf, ...narrowing, limit: 1 })).cards;
    if (first) showCard(first.id, "pushState");
    return Boolean(first);
  }

  const focusCard = () => document.querySelector<HTMLElement>("[data-card-body]")?.focus();
  useShortcut("next", () => step(1));
  useShortcut("previous", () => step(-1));
  useShortcut("open", () => (openId ? focusCard() : step(1)));
  useShortcut("leave", () => (bulk.ticked ? bulk.stop() : focusCard()));

  const tabs = (["mine", "everyone", "snoozed", "done"] as const)
    .map((value) => ({ value, label: t(value), count: total(value) }))
    .filter(({ value, count }) => value !== "snoozed" || count > 0 || shelf === value);

  return (
    <div className="flex h-full">
      <section
        aria-label={t("inbox")}
        className={clsx(
          "flex w-full shrink-0 flex-col lg:w-80 lg:border-r 2xl:w-88",
          openId && "max-lg:hidden",
        )}
      >
        {!openId && <h1 className="sr-only">{t("inbox")}</h1>}
        <Tabs label={t("whose")} tabs={tabs} value={shelf} onChange={setShelf} className="px-2 pt-2">
          <Filter
            narrowing={narrowing}
            kinds={Object.keys(counts[shelf] ?? {})}
            onChange={setNarrowing}
            onEnter={openFirst}
            bulk={bulk}
          />
          {bulk.ticked && <BulkBar bulk={bulk} />}
          <Loaded query={inbox}>
            {({ has_more, shelf: shown }) =>
              cards.length > 0 ? (
                <CardList cards={cards} openId={openId} bulk={bulk}>
                  {has_more && limit < MOST && (
                    <Button variant="quiet" className="w-full" onClick={() => setLimit(limit + AT_A_TIME)}>
                      {t("showMore")}
                    </Button>
                  )}
                </CardList>
              ) : (
                <NoCards shelf={shown} isNarrowed={Boolean(narrowing.q || narrowing.kind)} />
              )
            }
          </Loaded>
        </Tabs>
        {me.roles.includes("merchandiser") && <UnsentReplies />}
        <MailboxTrouble />
        <SetUpProgress />
      </section>
      <div className={clsx("flex min-w-0 grow flex-col", !openId && "max-lg:hidden")}>
        {openId ? (
          <OpenCard key={openId} id={openId} />
        ) : (
          inbox.data && <NoCardOpen waiting={total("mine")} />
        )}
      </div>
    </div>
  );
}
