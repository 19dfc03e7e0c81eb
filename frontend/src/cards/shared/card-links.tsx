import Link from "next/link";

import { Badge, Section } from "@/kit";
import type { CardSummary } from "@/lib/api/types";
import { cardHref } from "@/lib/routes";
import { useWording, useWords, type Words } from "@/lib/words";

import { StageIcon, useCardNames } from "../stages";

const words = {
  failed: { en: "Failed", vi: "Bị lỗi", th: "ล้มเหลว" },
  withYou: { en: "With you", vi: "Chờ bạn", th: "รอคุณ" },
  withRole: { en: "With the {role}", vi: "Chờ {role}", th: "รอ{role}" },
} satisfies Words;

export function CardLinks({ title, cards }: { title: string; cards: CardSummary[] }) {
  const t = useWords(words);
  const { word, format, actionLabel } = useWording();
  const { stageName, titleOf } = useCardNames();

  function state(card: CardSummary) {
    if (card.status === "decided")
      return (
        <span className="shrink-0 text-right text-xs text-muted">
          {card.decision && (
            <span className="block text-ink">{actionLabel(card.kind, card.decision.action)}</span>
          )}
          {[card.decision?.by, format.dateTime(card.decision?.at ?? card.updated_at)]
            .filter(Boolean)
            .join(" · ")}
        </span>
      );
    if (card.status === "failed") return <Badge tone="danger">{t("failed")}</Badge>;
    return card.mine ? (
      <Badge tone="accent">{t("withYou")}</Badge>
    ) : (
      <Badge>{t("withRole", { role: word("role", card.role) })}</Badge>
    );
  }

  return (
    <Section title={title}>
      <ul className="divide-y overflow-hidden rounded-lg border">
        {cards.map((card) => (
          <li key={card.id}>
            <Link
              href={cardHref(card.id)}
              className="flex items-center gap-2 px-3 py-2 -outline-offset-2 hover:bg-sunken"
            >
              <StageIcon kind={card.kind} className="text-muted" />
              <span className="shrink-0 font-medium">{stageName(card.kind)}</span>
              <span className="grow truncate text-muted">{titleOf(card)}</span>
              {state(card)}
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
