import { Badge, Money, SearchPicker } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import type { LineProps } from "./types";
import { words } from "./words";

export function BookPicker({ line, edit, onClose }: LineProps & { onClose: () => void }) {
  const t = useWords(words);
  const { word } = useWording();
  const { component, kind } = line.material;
  return (
    <SearchPicker
      title={t("bookFor", { name: component })}
      search={(q) => unwrap(api.GET("/materials", { params: { query: q ? { q } : { kind } } }))}
      renderItem={(entry) => <Entry entry={entry} used={entry.material_id === line.price?.material_id} />}
      onPick={({ material_id }) => edit({ op: "pick_price", id: line.id, material_id })}
      onClose={onClose}
      footer={<p className="text-xs text-muted">{t("searchWholeBook", { kind: word("material", kind) })}</p>}
    />
  );
}

function Entry({ entry, used }: { entry: Schemas["BookEntry"]; used: boolean }) {
  const t = useWords(words);
  const { word, format } = useWording();
  const { article, offer } = entry;
  const per = word("unit", offer.per);
  const facts = [
    entry.supplier,
    article.code,
    article.colour,
    article.gsm && `${format.number(article.gsm)} gsm`,
    offer.moq && `${t(offer.per_colour ? "moqPerColour" : "moq")} ${format.number(offer.moq)} ${per}`,
    offer.lead_time_days && `${offer.lead_time_days} ${t("days")}`,
  ];
  return (
    <div className="flex items-start justify-between gap-4">
      <div className="min-w-0 wrap-anywhere">
        <p className="font-medium">
          {article.name} {used && <Badge tone="accent">{t("usedNow")}</Badge>}
        </p>
        {article.description !== article.name && (
          <p className="line-clamp-2 text-xs">{article.description}</p>
        )}
        <p className="text-xs text-muted">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div className="figure">
        <Money value={offer.amount} currency={offer.currency} extraDigits={2} />
        <span className="text-xs text-muted">/{per}</span>
        <p className="text-xs text-muted">{format.date(entry.priced_on)}</p>
      </div>
    </div>
  );
}
