import type { CardViewProps } from "@/cards";
import { NumberField, Section, TextField } from "@/kit";
import { useWords } from "@/lib/words";

import { useSpec } from "./use-spec";
import { words } from "./words";

type Ratio = Record<string, number>;

export function SizeRatio(props: CardViewProps<"style">) {
  const { readOnly, edit } = props;
  const t = useWords(words);
  const { spec, sourceOf } = useSpec(props);
  const sizes = Object.entries(spec.size_ratio);
  if (readOnly && sizes.length === 0) return null;

  const change = (shares: Ratio) =>
    edit((newest) => {
      const kept = Object.entries({ ...newest.spec.size_ratio, ...shares }).filter(
        ([, share]) => share !== 0,
      );
      return { op: "set_fields", values: { size_ratio: Object.fromEntries(kept) } };
    });

  return (
    <Section title={t("sizeRatio")} hint={sizes.length > 0 ? sourceOf("size_ratio") : t("optional")}>
      <div className="flex flex-wrap items-end gap-2">
        {sizes.map(([size, share]) => (
          <div key={size} className="w-16">
            <p aria-hidden title={size} className="truncate px-2 text-right text-xs font-medium text-muted">
              {size}
            </p>
            <NumberField
              label={t("shareOf", { size })}
              className="[&>label]:sr-only"
              mode="whole"
              value={share}
              onCommit={(typed) => change({ [size]: Number(typed) })}
            />
          </div>
        ))}
        {!readOnly && (
          <TextField
            label={t("addSizes")}
            className="grow basis-44 [&>label]:sr-only"
            placeholder={t("sizesExample")}
            value=""
            onCommit={(typed) => change(typedSizes(typed))}
          />
        )}
      </div>
      {sizes.length > 0 && !readOnly && <p className="mt-1 text-xs text-muted">{t("removeSize")}</p>}
    </Section>
  );
}

/** "S:1, M:2, L". A size with no share counts once. */
function typedSizes(text: string): Ratio {
  const ratio: Ratio = {};
  for (const part of text.split(/[,;]/)) {
    const [, size = part, share = "1"] = /^(.+)[:=]\s*(\d+)\s*$/.exec(part) ?? [];
    if (size.trim()) ratio[size.trim()] = Number(share);
  }
  return ratio;
}
