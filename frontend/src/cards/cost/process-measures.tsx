import { NumberField } from "@/kit";
import { useWords } from "@/lib/words";

import { type Extra, type ExtraTerms, isShare } from "./extra-terms";
import { words } from "./words";

const PRINT = /print|screen|^in\b|พิมพ์|สกรีน/i;

type Props = { extra: Extra; terms: ExtraTerms; change: (changes: Partial<ExtraTerms>) => Promise<void> };

/** What a wash, a print or an embroidery is charged by. Other lines show nothing. */
export function ProcessMeasures({ extra, terms, change }: Props) {
  const t = useWords(words);
  const printed = extra.process ? extra.process.kind === "print" : PRINT.test(terms.name);
  const screened = !isShare(terms.basis) && (printed || terms.screens !== null || terms.screen_fee !== null);
  return (
    <div className="flex basis-full flex-wrap gap-3 pb-1 *:w-36 empty:hidden">
      {terms.basis === "kg" && (
        <NumberField
          label={t("garmentWeight")}
          suffix="kg"
          value={terms.weight_kg}
          onCommit={(weight_kg) => change({ weight_kg })}
        />
      )}
      {terms.basis === "stitches" && (
        <>
          <NumberField
            mode="whole"
            label={t("stitches")}
            value={terms.stitches}
            onCommit={(stitches) => change({ stitches })}
          />
          <NumberField
            required
            mode="whole"
            label={t("stitchUnit")}
            value={terms.stitch_unit}
            onCommit={(stitch_unit) => change({ stitch_unit })}
          />
        </>
      )}
      {screened && (
        <>
          <NumberField
            mode="whole"
            label={t("screens")}
            value={terms.screens}
            onCommit={(count) => change({ screens: Number(count) || null })}
          />
          <NumberField
            label={t("screenFee")}
            suffix={terms.currency}
            value={terms.screen_fee}
            onCommit={(screen_fee) => change({ screen_fee })}
          />
        </>
      )}
    </div>
  );
}
