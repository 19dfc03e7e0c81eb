import { useQuery } from "@tanstack/react-query";

import type { CardViewProps } from "@/cards";
import { Facts, Loaded, Notice } from "@/kit";
import { rfqQuery } from "@/lib/api/queries";
import { useWording, useWords, type Words } from "@/lib/words";

import { CardLinks } from "../shared/card-links";
import { isWaiting } from "../stages";

const words = {
  holding: { en: "What it waits for", vi: "Đang chờ các thẻ sau", th: "การ์ดที่ยังรออยู่" },
} satisfies Words;

export default function DeadlineView({ card, draft }: CardViewProps<"deadline">) {
  const { say, format } = useWording();
  return (
    <div className="max-w-3xl space-y-4">
      <Notice tone="warning">{say({ code: "deadline.near", args: { date: format.date(draft.due) } })}</Notice>
      <Facts facts={draft.styles.map(({ label, stage }) => [label, say(stage)])} />
      {card.rfq_id && <Waiting rfqId={card.rfq_id} />}
    </div>
  );
}

function Waiting({ rfqId }: { rfqId: string }) {
  const t = useWords(words);
  return (
    <Loaded query={useQuery(rfqQuery(rfqId))}>
      {({ cards }) => {
        const waiting = cards.filter((card) => card.kind !== "deadline" && isWaiting(card));
        return waiting.length > 0 && <CardLinks title={t("holding")} cards={waiting} />;
      }}
    </Loaded>
  );
}
