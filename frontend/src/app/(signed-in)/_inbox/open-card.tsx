import { useQuery } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import { useEffect } from "react";

import { CardFrame } from "@/cards/frame/card-frame";
import { Button, Empty, Loaded, toast } from "@/kit";
import { hasStatus } from "@/lib/api/client";
import { cardQuery, rfqQuery } from "@/lib/api/queries";
import type { Card } from "@/lib/api/types";
import { moveOnTo, showCard } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { Delivery } from "../rfq/delivery";
import { useMoveOn } from "./use-move-on";
import { words } from "./words";

export function OpenCard({ id }: { id: string }) {
  const t = useWords(words);
  const query = useQuery(cardQuery(id));
  if (hasStatus(query.error, 404) || hasStatus(query.error, 422)) {
    return (
      <Empty icon={Lock} title={t("notForYou")} hint={t("notForYouHint")}>
        <Button onClick={() => showCard(null)}>{t("backToInbox")}</Button>
      </Empty>
    );
  }
  return <Loaded query={query}>{(card) => <FetchedCard card={card} />}</Loaded>;
}

function FetchedCard({ card }: { card: Card }) {
  const t = useWords(words);
  const { say } = useWording();
  const onDecision = useMoveOn(card);
  const successor = card.replaced_by;
  const why = card.problem ? say(card.problem) : t("replaced");

  useEffect(() => {
    if (!successor) return;
    toast(why, "warning");
    moveOnTo(successor);
  }, [successor, why]);

  return (
    <CardFrame card={card} onDecision={onDecision}>
      {card.kind === "reply" && card.status === "decided" && card.rfq_id && (
        <ReplyDelivery rfqId={card.rfq_id} revisionId={card.subject_id} />
      )}
    </CardFrame>
  );
}

export function ReplyDelivery({ rfqId, revisionId }: { rfqId: string; revisionId: string }) {
  return (
    <Loaded query={useQuery(rfqQuery(rfqId))}>
      {(rfq) => {
        const revision = rfq.revisions.find(({ id }) => id === revisionId);
        return revision && <Delivery revision={revision} />;
      }}
    </Loaded>
  );
}
