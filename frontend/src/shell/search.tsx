import { BookOpen, Building2, Mail, Shirt, Table2 } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";

import { StageIcon, useCardNames } from "@/cards/stages";
import { SearchPicker } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { useMe } from "@/lib/me";
import { cardHref, clientHref, mailHref, materialHref, rfqHref, styleHref } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

const MOST_MATERIALS = 5;

type Place = {
  href: string;
  icon: ReactNode;
  label: string;
  title: string;
  details: (string | null | undefined)[];
};

export function SearchDialog({ onClose }: { onClose: () => void }) {
  const t = useWords(words);
  const { format, word } = useWording();
  const { stageName, titleOf } = useCardNames();
  const seesCosts = useMe().sees_costs;
  const router = useRouter();

  async function search(q: string): Promise<Place[]> {
    const params = { query: { q } };
    const [found, materials] = await Promise.all([
      unwrap(api.GET("/search", { params })),
      seesCosts && q ? unwrap(api.GET("/materials", { params })) : [],
    ]);
    return [
      ...found.clients.map((client) => ({
        href: clientHref(client.id),
        icon: <Building2 />,
        label: t("client"),
        title: client.name,
        details: client.domains,
      })),
      ...found.cards.map((card) => ({
        href: cardHref(card.id),
        icon: <StageIcon kind={card.kind} />,
        label: t("inbox"),
        title: titleOf(card),
        details: [stageName(card.kind), card.party],
      })),
      ...found.rfqs.map((rfq) => ({
        href: rfqHref(rfq.id),
        icon: <Table2 />,
        label: `RFQ ${rfq.number}`,
        title: rfq.title || rfq.styles.join(", "),
        details: [rfq.party, rfq.quotation_number, ...rfq.styles],
      })),
      ...found.styles.map((style) => ({
        href: styleHref(style.id),
        icon: <Shirt />,
        label: t("style"),
        title: style.label,
        details: [style.client, style.season],
      })),
      ...materials.slice(0, MOST_MATERIALS).map(({ material_id, article, supplier, offer }) => ({
        href: materialHref(material_id),
        icon: <BookOpen />,
        label: t("material"),
        title: article.name,
        details: [
          article.code,
          supplier,
          `${format.money(offer.amount, offer.currency, 2)}/${word("unit", offer.per)}`,
        ],
      })),
      ...found.mails.map(({ mail_id, title, sender, text }) => ({
        href: mailHref(mail_id ?? ""),
        icon: <Mail />,
        label: t("mail"),
        title,
        details: [sender?.name || sender?.address, text.replace(title, "").slice(0, 200)],
      })),
    ];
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
