import { Table2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";

import { StageIcon, useCardNames } from "@/cards/stages";
import { SearchPicker } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { cardHref, rfqHref } from "@/lib/routes";
import { useWords } from "@/lib/words";

import { words } from "./words";

const NEWEST_RFQS = 500;
const MOST_SHOWN = 30;

function fetchEverything() {
  return Promise.all([
    unwrap(api.GET("/cards")),
    unwrap(api.GET("/rfqs", { params: { query: { limit: NEWEST_RFQS } } })),
  ]);
}

function withoutAccents(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("đ", "d");
}

export function SearchDialog({ onClose }: { onClose: () => void }) {
  const t = useWords(words);
  const { stageName, titleOf } = useCardNames();
  const [everything] = useState(fetchEverything);
  const router = useRouter();

  async function search(text: string) {
    const [cards, rfqs] = await everything;
    const places = [
      ...cards.map((card) => ({
        href: cardHref(card.id),
        icon: <StageIcon kind={card.kind} />,
        label: stageName(card.kind),
        title: titleOf(card),
        details: [card.party],
      })),
      ...rfqs.map((rfq) => ({
        href: rfqHref(rfq.id),
        icon: <Table2 />,
        label: `RFQ ${rfq.number}`,
        title: rfq.title,
        details: [rfq.party, rfq.quotation_number, ...rfq.styles],
      })),
    ];
    const wanted = withoutAccents(text).split(/\s+/);
    const found = places.filter(({ label, title, details }) => {
      const all = withoutAccents([label, title, ...details].join(" "));
      return wanted.every((part) => all.includes(part));
    });
    return found.slice(0, MOST_SHOWN);
  }

  return (
    <SearchPicker
      title={t("searchTitle")}
      search={search}
      onPick={({ href }) => router.push(href)}
      onClose={onClose}
      renderItem={({ icon, label, title, details }) => (
        <div className="flex items-center gap-2.5">
          <span className="text-muted">{icon}</span>
          <div className="min-w-0 grow">
            <p className="truncate font-medium">{title}</p>
            <p className="truncate text-xs text-muted">{details.filter(Boolean).join(" · ")}</p>
          </div>
          <span className="text-xs whitespace-nowrap text-muted">{label}</span>
        </div>
      )}
    />
  );
}
