import { type ComponentProps, use } from "react";

import { Button, Confidence, NumberField, ReadOnlyContext } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords, type Words } from "@/lib/words";

import { FindingNotes } from "../frame/findings";

const words = {
  accept: { en: "Accept", vi: "Chấp nhận", th: "ยอมรับ" },
  acceptOf: { en: "Accept: {label}", vi: "Chấp nhận: {label}", th: "ยอมรับ: {label}" },
  acceptedBy: { en: "Accepted by {name}", vi: "{name} đã chấp nhận", th: "ยอมรับโดย {name}" },
} satisfies Words;

type Sourced = Schemas["Sourced"];
type WithoutValue<Props> = Props extends unknown ? Omit<Props, "value"> : never;

type Props = WithoutValue<ComponentProps<typeof NumberField>> & {
  figure: Sourced;
  /** Offered while the figure is a guess. */
  onAccept?: () => unknown;
};

/** Where a figure came from, and who accepted it if it was a guess. */
export function useSourceText() {
  const t = useWords(words);
  const { say } = useWording();
  return ({ source, settled_by: name }: Sourced): string => {
    if (!source) return "";
    const accepted = name && source.code !== "source.person";
    return accepted ? `${say(source)} · ${t("acceptedBy", { name })}` : say(source);
  };
}

/** A `NumberField` with its source, its guess mark and the findings of its `target` beneath it. */
export function SourcedField({ figure, onAccept, target, className, ...field }: Props) {
  const t = useWords(words);
  const readOnly = use(ReadOnlyContext) || field.readOnly;
  const source = useSourceText()(figure);
  return (
    <div data-target={target} title={field.bare ? source : undefined} className={className}>
      <NumberField {...field} value={figure.value} />
      {(figure.guess || (source && !field.bare)) && (
        <div className="mt-1 flex flex-wrap items-center gap-x-1.5 gap-y-1 text-xs font-normal whitespace-normal text-muted">
          {figure.guess && <Confidence level="LOW" />}
          {!field.bare && source}
          {figure.guess && onAccept && !readOnly && (
            <Button small aria-label={t("acceptOf", { label: field.label })} onClick={onAccept}>
              {t("accept")}
            </Button>
          )}
        </div>
      )}
      {target && !figure.guess && <FindingNotes target={target} />}
    </div>
  );
}
