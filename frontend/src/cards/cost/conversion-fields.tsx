import { NumberField } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { conversionOf } from "./units";
import type { PricedLineProps } from "./use-price";
import { words } from "./words";

const FIELD = "w-28 text-sm [&>label]:sr-only";

export function lacksConversion({ line, terms }: PricedLineProps): boolean {
  if (!terms.pack && !conversionOf(line, terms.per)) return false;
  return !line.price || (line.problem !== null && line.problem.code !== "costing.no_rate");
}

/** The pack size, or the weight and width, where the purchase unit needs them. */
export function ConversionFields({ line, terms, change, target }: PricedLineProps & { target?: string }) {
  const t = useWords(words);
  const { word } = useWording();
  const name = line.material.component;
  const conversion = terms.pack ? "pack" : conversionOf(line, terms.per);
  if (!conversion) return null;
  const packUnit = terms.pack_unit ?? line.unit;
  return (
    <div data-target={target} className="mb-2 flex flex-wrap items-start gap-2 leading-8 text-muted">
      {conversion === "pack" ? (
        <>
          {t("packHolds", { per: word("unit", terms.per) })}
          <NumberField
            label={t("packOf", { name })}
            className={FIELD}
            value={terms.pack}
            suffix={word("unit", packUnit)}
            onCommit={(pack) => change({ pack, pack_unit: pack ? packUnit : null })}
          />
        </>
      ) : (
        <>
          {t("weightAndWidth")}
          <NumberField
            required
            label={t("weightOf", { name })}
            className={FIELD}
            value={terms.gsm}
            suffix="g/m²"
            onCommit={(gsm) => change({ gsm })}
          />
          <NumberField
            required
            label={t("widthOf", { name })}
            className={FIELD}
            value={terms.width_cm}
            suffix={word("unit", "cm")}
            onCommit={(width_cm) => change({ width_cm })}
          />
        </>
      )}
    </div>
  );
}
