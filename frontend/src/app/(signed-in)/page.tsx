"use client";

import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useSearchParams } from "next/navigation";
import { useState } from "react";

import { Loaded, Tabs } from "@/kit";
import { cardsQuery } from "@/lib/api/queries";
import { useMe } from "@/lib/me";
import { showCard } from "@/lib/routes";
import { useShortcut } from "@/lib/shortcuts";
import { useWords } from "@/lib/words";

import { CardList } from "./_inbox/card-list";
import { NoCardOpen, NoCards, type Shelf } from "./_inbox/empty";
import { MailboxTrouble } from "./_inbox/mailbox-trouble";
import { OpenCard } from "./_inbox/open-card";
import { UnsentReplies } from "./_inbox/unsent";
import { words } from "./_inbox/words";

export default function InboxPage() {
  const t = useWords(words);
  const me = useMe();
  const openId = useSearchParams().get("card");
  const [shelf, setShelf] = useState<Shelf>("mine");
  const waiting = useQuery(cardsQuery("waiting"));
  const decided = useQuery({ ...cardsQuery("decided"), enabled: shelf === "done" });
  const everyones = waiting.data ?? [];
  const mine = everyones.filter((card) => card.mine);
  const cards = { mine, everyone: everyones, done: decided.data ?? [] }[shelf];

  function step(by: number) {
    const place = cards.findIndex((card) => card.id === openId);
    const next = cards[place < 0 ? 0 : place + by];
    if (next) showCard(next.id);
  }

  const focusCard = () => document.querySelector<HTMLElement>("[data-card-body]")?.focus();
  useShortcut("next", () => step(1));
  useShortcut("previous", () => step(-1));
  useShortcut("open", () => (openId ? focusCard() : step(1)));
  useShortcut("leave", focusCard);

  const tabs = [
    { value: "mine" as const, label: t("mine"), count: mine.length },
    { value: "everyone" as const, label: t("everyone"), count: everyones.length },
    { value: "done" as const, label: t("done") },
  ];
  return (
    <div className="flex h-full">
      <section
        aria-label={t("inbox")}
        className={clsx(
          "flex w-full shrink-0 flex-col lg:w-76 lg:border-r 2xl:w-88",
          openId && "max-lg:hidden",
        )}
      >
        {!openId && <h1 className="sr-only">{t("inbox")}</h1>}
        <Tabs label={t("whose")} tabs={tabs} value={shelf} onChange={setShelf} className="border-b p-2">
          <Loaded query={shelf === "done" ? decided : waiting}>
            {() =>
              cards.length > 0 ? <CardList cards={cards} openId={openId} /> : <NoCards shelf={shelf} />
            }
          </Loaded>
        </Tabs>
        {me.roles.includes("merchandiser") && <UnsentReplies />}
        <MailboxTrouble />
      </section>
      <div className={clsx("flex min-w-0 grow flex-col", !openId && "max-lg:hidden")}>
        {openId ? <OpenCard key={openId} id={openId} /> : waiting.data && <NoCardOpen mine={mine} />}
      </div>
    </div>
  );
}
