import { Plus, Trash2 } from "lucide-react";

import { PACKS, useKinds, usePurchaseUnits, useUnits } from "@/cards/shared/vocabulary";
import { Button, IconButton } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { type Column, type Draft, Fields } from "../_parts/columns";
import type { Offer } from "./offer-cells";
import { words } from "./words";

export type Article = Schemas["ListedEntry"]["article"];
type Break = Offer["breaks"][number];

const POLICIES = ["buy_up", "flat", "percent", "waived"] as const;

type Props<Values> = { values: Draft<Values>; onChange: (changes: Draft<Values>) => unknown };

export function ArticleFields(row: Props<Article>) {
  const t = useWords(words);
  const columns: Column<Article>[] = [
    { name: "name", label: t("name"), kind: "text" },
    { name: "kind", label: t("kind"), kind: "choice", options: useKinds() },
    { name: "code", label: t("code"), kind: "text", optional: true },
    { name: "composition", label: t("composition"), kind: "text", optional: true },
    { name: "colour", label: t("colour"), kind: "text", optional: true },
    { name: "gsm", label: t("gsm"), kind: "decimal", suffix: "g/m²", optional: true },
    { name: "width_cm", label: t("width"), kind: "decimal", suffix: "cm", optional: true },
    { name: "description", label: t("description"), kind: "prose" },
  ];
  return <Fields className="sm:grid-cols-3" columns={columns} {...row} />;
}

export function OfferFields({ values, onChange }: Props<Offer>) {
  const t = useWords(words);
  const { word } = useWording();
  const unit = values.per ? word("unit", values.per) : "";
  const currency = values.currency ?? undefined;
  const policy = values.moq_policy;
  const loose = !(values.per && PACKS.includes(values.per)) && !values.pack;
  const quantity = { kind: "decimal", suffix: unit, optional: true } as const;
  const columns: Column<Offer>[] = [
    { name: "amount", label: t("price"), kind: "decimal" },
    { name: "currency", label: t("currency"), kind: "currency" },
    {
      name: "per",
      label: t("per"),
      kind: "choice",
      options: usePurchaseUnits(),
      clears: () => ({ pack: null, pack_unit: null }),
    },
    { name: "pack", label: t("pack", { unit }), kind: "decimal", optional: true, hidden: loose },
    {
      name: "pack_unit",
      label: t("packUnit"),
      kind: "choice",
      options: useUnits(),
      none: "–",
      hidden: loose,
    },
    { name: "valid_until", label: t("validUntil"), kind: "date", optional: true },
    { name: "lead_time_days", label: t("leadTime"), kind: "whole", suffix: t("days"), optional: true },
    { name: "moq", label: t("moq"), ...quantity },
    { name: "per_colour", label: t("perColour"), kind: "flag", hint: t("perColourHint") },
    { name: "order_moq", label: t("orderMoq"), ...quantity, hidden: !values.per_colour && !values.order_moq },
    {
      name: "moq_policy",
      label: t("policy"),
      kind: "choice",
      options: POLICIES.map((value) => ({ value, label: t(value) })),
      clears: () => ({ moq_fee: null }),
    },
    {
      name: "moq_fee",
      label: t("fee"),
      ...(policy === "percent" ? { kind: "percent" } : { kind: "decimal", suffix: currency }),
      hidden: policy !== "flat" && policy !== "percent",
    },
  ];
  const breaks: Draft<Break>[] = values.breaks ?? [];
  const setBreaks = (all: Draft<Break>[]) => onChange({ breaks: all as Break[] });
  return (
    <>
      <Fields className="sm:grid-cols-3" {...{ columns, values, onChange }} />
      {breaks.map((each, index) => (
        <div key={index} className="flex items-start gap-2">
          <Fields<Break>
            className="grow"
            columns={[
              { name: "minimum", label: t("breakFrom"), kind: "decimal", suffix: unit },
              { name: "price", label: t("breakPrice"), kind: "decimal", suffix: currency },
            ]}
            values={each}
            onChange={(changes) => setBreaks(breaks.with(index, { ...each, ...changes }))}
          />
          <IconButton
            icon={Trash2}
            label={t("removeBreak")}
            className="mt-5"
            onClick={() => setBreaks(breaks.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button small variant="quiet" icon={Plus} onClick={() => setBreaks([...breaks, {}])}>
        {t("addBreak")}
      </Button>
    </>
  );
}
