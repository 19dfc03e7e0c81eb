import { CheckCheck, Inbox, MailPlus } from "lucide-react";

import { Button, Empty } from "@/kit";
import type { CardSummary } from "@/lib/api/types";
import { showCard } from "@/lib/routes";
import { useWords } from "@/lib/words";
import { useNewRequest } from "@/shell/arrivals/arrivals";

import { words } from "./words";

export type Shelf = "mine" | "everyone" | "done";

export function NoCards({ shelf }: { shelf: Shelf }) {
  const t = useWords(words);
  if (shelf === "done") return <Empty icon={CheckCheck} title={t("noneDone")} hint={t("noneDoneHint")} />;
  return <Empty icon={Inbox} title={t(shelf === "mine" ? "noneMine" : "noneWaiting")} hint={t("noneHint")} />;
}

export function NoCardOpen({ mine }: { mine: CardSummary[] }) {
  const t = useWords(words);
  const newRequest = useNewRequest();
  const [first] = mine;
  if (first) {
    return (
      <Empty icon={Inbox} title={t("waitingForYou", { count: mine.length })} hint={t("chooseHint")}>
        <Button variant="primary" onClick={() => showCard(first.id, "pushState")}>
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
