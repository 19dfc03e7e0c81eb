import { FindingNotes } from "@/cards";
import { SourcedField } from "@/cards/shared/sourced";
import { Button, Confidence, TextField } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { type Item, labelOf, needs, type PartProps } from "./quote";
import { words } from "./words";

type Props = PartProps & { item: Item };

const CARTON = { garments: "", length_cm: "cm", width_cm: "cm", height_cm: "cm", gross_kg: "kg" };
const FIGURES = Object.keys(CARTON) as (keyof typeof CARTON)[];

/** What freight and duty are worked out from. Under FOB there is nothing to show. */
export function Shipping(props: Props) {
  return (
    <>
      {needs(props.draft.terms, "duty") && <HsCode {...props} />}
      {props.draft.zone && <Carton {...props} />}
    </>
  );
}

function HsCode({ item, readOnly, edit }: Props) {
  const t = useWords(words);
  const { say } = useWording();
  const { code, source, confirmed_by: name } = item.hs;
  const confirm = (code: string) => edit({ op: "confirm_hs_code", item_id: item.id, code });
  return (
    <div className="flex flex-wrap items-end gap-x-3 gap-y-1">
      <TextField
        label={t("hsCode")}
        className="w-32"
        value={code?.replace(/^(\d{4})(?=\d)/, "$1.") ?? null}
        onCommit={(typed) => typed && confirm(typed)}
      />
      <div className="flex min-h-8 grow basis-56 flex-wrap items-center gap-1.5 text-xs text-muted">
        {code && !name && <Confidence level="LOW" />}
        {source && say(source)}
        {name && source?.code !== "source.person" && ` · ${t("confirmedBy", { name })}`}
        {code && !name && !readOnly && (
          <Button
            small
            aria-label={t("confirmCodeOf", { style: labelOf(item) })}
            onClick={() => confirm(code)}
          >
            {t("confirmCode")}
          </Button>
        )}
      </div>
    </div>
  );
}

function Carton({ item, edit }: Props) {
  const t = useWords(words);
  const target = `${item.id}:carton`;
  const asked = FIGURES.find((name) => item.packing[name].value === null);
  return (
    <div role="group" aria-label={t("cartonOf", { style: labelOf(item) })}>
      <div className="grid grid-cols-3 gap-3 @xl:grid-cols-5">
        {FIGURES.map((name) => (
          <div key={name} data-target={name === asked ? target : undefined}>
            <SourcedField
              mode={name === "garments" ? "whole" : "decimal"}
              label={t(`carton_${name}`)}
              suffix={CARTON[name]}
              figure={item.packing[name]}
              onCommit={(value: string | null) =>
                edit({
                  op: "set_carton",
                  item_id: item.id,
                  [name]: name === "garments" && value ? Number(value) : value,
                })
              }
            />
          </div>
        ))}
      </div>
      <FindingNotes target={target} />
    </div>
  );
}
