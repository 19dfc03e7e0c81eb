import { Checkbox, NumberField } from "@/kit";
import { useWords } from "@/lib/words";

import type { PartProps } from "./quote";
import { words } from "./words";

/** What concerns the margins of all styles together. */
export function Margins({ draft, readOnly, edit }: PartProps) {
  const t = useWords(words);
  if (readOnly) return null;

  function common(share: "margin" | "commission"): string | null {
    const [first = null, ...rest] = draft.items.map((item) => item[share].value);
    return first !== null && rest.every((value) => value !== null && Number(value) === Number(first))
      ? first
      : null;
  }

  return (
    <div className="space-y-3 rounded-lg bg-sunken p-3">
      {draft.items.length > 1 && (
        <div className="grid grid-cols-2 items-end gap-3">
          {(["margin", "commission"] as const).map((share) => (
            <NumberField
              key={share}
              mode="percent"
              label={t(`${share}OfAll`)}
              value={common(share)}
              onCommit={(value) => value !== null && edit({ op: "set_margin", [share]: value })}
            />
          ))}
        </div>
      )}
      <Checkbox
        label={t("keepMargins")}
        hint={t("keepMarginsMeans", { client: draft.buyer.name })}
        checked={draft.keep_margins}
        onCommit={(keep) => edit({ op: "keep_margins", keep })}
      />
    </div>
  );
}
