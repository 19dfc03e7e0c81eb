import { CircleAlert, Shirt } from "lucide-react";

import { Badge, FileLink } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWords, type Words } from "@/lib/words";

const words = {
  techPack: { en: "Tech pack", vi: "Tài liệu kỹ thuật", th: "เทคแพ็ก" },
  unreadable: { en: "Cannot be read", vi: "Không đọc được", th: "อ่านไม่ได้" },
  notAPack: { en: "Not read as a pack", vi: "Không đọc như tài liệu kỹ thuật", th: "ไม่ได้อ่านเป็นเทคแพ็ก" },
} satisfies Words;

/** A file, and what a first look at it showed. */
export function PackLine({ pack }: { pack: Schemas["PackSummary"] }) {
  const t = useWords(words);
  const printed = [pack.style_ref, pack.style_name, pack.season].filter(Boolean).join(" · ");
  return (
    <div className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1 text-xs wrap-anywhere text-muted [&>a]:text-sm [&>a]:text-ink">
      <FileLink file={pack.file} />
      {pack.problem ? (
        <Badge tone="danger" icon={CircleAlert}>
          {t("unreadable")}
        </Badge>
      ) : pack.is_tech_pack ? (
        <>
          <Badge tone="accent" icon={Shirt}>
            {t("techPack")}
          </Badge>
          {printed}
        </>
      ) : (
        t("notAPack")
      )}
    </div>
  );
}
