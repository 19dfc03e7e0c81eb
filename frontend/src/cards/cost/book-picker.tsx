import { Badge, Money, SearchPicker } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords, type Words } from "@/lib/words";

import type { LineProps } from "./types";
import { words } from "./words";

const reasons = {
  sure: { en: "Sure match", vi: "Khớp chắc chắn", th: "ตรงกันแน่นอน" },
  sameCode: { en: "Same code", vi: "Cùng mã", th: "รหัสเดียวกัน" },
  expired: { en: "Expired", vi: "Hết hạn", th: "หมดอายุ" },
  agreements: { en: "Same: {fields}", vi: "Giống: {fields}", th: "ตรงกัน: {fields}" },
  differences: { en: "Differs: {fields}", vi: "Khác: {fields}", th: "ต่างกัน: {fields}" },
  unstated: { en: "Not confirmed: {fields}", vi: "Chưa rõ: {fields}", th: "ยังไม่ยืนยัน: {fields}" },
} satisfies Words;

const TONES = { differences: "text-danger", agreements: "text-success", unstated: "text-muted" };

export function BookPicker({ line, edit, onClose }: LineProps & { onClose: () => void }) {
  const t = useWords(words);
  const { word } = useWording();
  const { component, kind } = line.material;
  return (
    <SearchPicker
      title={t("bookFor", { name: component })}
      search={(q) => unwrap(api.POST("/material-candidates", { body: { material: line.material, q } }))}
      renderItem={(candidate) => (
        <>
          <Entry entry={candidate.entry} used={candidate.entry.material_id === line.price?.material_id} />
          <Why candidate={candidate} />
        </>
      )}
      onPick={({ entry }) => edit({ op: "pick_price", id: line.id, material_id: entry.material_id })}
      onClose={onClose}
      footer={<p className="text-xs text-muted">{t("searchWholeBook", { kind: word("material", kind) })}</p>}
    />
  );
}

function Why({ candidate }: { candidate: Schemas["Candidate"] }) {
  const t = useWords(reasons);
  const { word } = useWording();
  return (
    <p className="mt-0.5 flex flex-wrap items-center gap-x-2 text-xs">
      {candidate.sure && <Badge tone="success">{t("sure")}</Badge>}
      {candidate.same_code && <Badge>{t("sameCode")}</Badge>}
      {candidate.expired && <Badge tone="warning">{t("expired")}</Badge>}
      {(["differences", "agreements", "unstated"] as const).map(
        (verdict) =>
          candidate[verdict].length > 0 && (
            <span key={verdict} className={TONES[verdict]}>
              {t(verdict, {
                fields: candidate[verdict].map((field) => word("difference", field)).join(", "),
              })}
            </span>
          ),
      )}
    </p>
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
