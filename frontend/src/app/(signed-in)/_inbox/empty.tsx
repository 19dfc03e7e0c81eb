import { AlarmClock, CheckCheck, Inbox, MailPlus, SearchX } from "lucide-react";

import { Button, Empty } from "@/kit";
import { fetchInbox } from "@/lib/api/queries";
import { showCard } from "@/lib/routes";
import { useWords } from "@/lib/words";
import { useNewRequest } from "@/shell/arrivals/arrivals";

import { words } from "./words";

export type Shelf = "mine" | "everyone" | "snoozed" | "done";

export function NoCards({ shelf, isNarrowed }: { shelf: Shelf; isNarrowed: boolean }) {
  const t = useWords(words);
  if (isNarrowed) return <Empty icon={SearchX} title={t("noneFit")} hint={t("noneFitHint")} />;
  if (shelf === "snoozed")
    return <Empty icon={AlarmClock} title={t("noneSnoozed")} hint={t("noneSnoozedHint")} />;
  if (shelf === "done") return <Empty icon={CheckCheck} title={t("noneDone")} hint={t("noneDoneHint")} />;
  return <Empty icon={Inbox} title={t(shelf === "mine" ? "noneMine" : "noneWaiting")} hint={t("noneHint")} />;
}

export function NoCardOpen({ waiting }: { waiting: number }) {
  const t = useWords(words);
  const newRequest = useNewRequest();

  async function openFirst() {
    const [first] = (await fetchInbox({ limit: 1 })).cards;
    if (first) showCard(first.id, "pushState");
  }

  if (waiting > 0) {
    return (
      <Empty icon={Inbox} title={t("waitingForYou", { count: waiting })} hint={t("chooseHint")}>
        <Button variant="primary" onClick={openFirst}>
          {t("openFirst")}
        </Button>
      </Empty>
    );
  }
  return (
    <Empty icon={MailPlus} title={t("startTitle")} hint={t("startHint")}>
      <Button variant="primary" onClick={newRequest}>
        {t("addMail")}
      </Button>
    </Empty>
  );
}
