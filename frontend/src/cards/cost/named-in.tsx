import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { words } from "./words";

/** The buyer's words that name a process, and where they stand. */
export function NamedIn({ process: { quote, provenance } }: { process: Schemas["Process"] }) {
  const t = useWords(words);
  const within = provenance?.page
    ? t("page", { page: provenance.page })
    : [provenance?.sheet, provenance?.cells].filter(Boolean).join(" ");
  const place = provenance ? [t("inPack"), within].filter(Boolean).join(", ") : t("inMail");
  return (
    <p className="text-xs font-normal wrap-anywhere text-muted">
      <q className="text-ink">{quote}</q> <span className="inline-block">{place}</span>
    </p>
  );
}
