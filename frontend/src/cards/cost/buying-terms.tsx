import { X } from "lucide-react";
import { useState } from "react";

import { IconButton, NumberField, Select } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { More } from "./more";
import type { PricedLineProps, Terms } from "./use-price";
import { words } from "./words";

const POLICIES: Terms["moq_policy"][] = ["buy_up", "flat", "percent", "waived"];
const SHRINKAGE = ["shrink_length", "shrink_width"] as const;

export function BuyingTerms(props: PricedLineProps) {
  const t = useWords(words);
  const { word } = useWording();
  const { line, terms, edit } = props;
  const bought = !line.buyer_supplied_by;
  const special = terms.breaks.length > 0 || terms.order_moq !== null || terms.moq_policy !== "buy_up";
  return (
    <More title={t("buyingTerms")} inUse={special || SHRINKAGE.some((name) => Number(line[name].value))}>
      <div className="grid grid-cols-2 gap-3 @3xl:grid-cols-5">
        {SHRINKAGE.map((name) => (
          <NumberField
            key={name}
            mode="percent"
            label={word("field", name)}
            value={line[name].value}
            onCommit={(share) => edit({ op: "set_line", id: line.id, [name]: share ?? "0" })}
          />
        ))}
        {bought && <Minimums {...props} />}
      </div>
      {bought && <Breaks {...props} />}
    </More>
  );
}

function Minimums({ terms, change }: PricedLineProps) {
  const t = useWords(words);
  const { word } = useWording();
  const { moq_policy: policy } = terms;
  return (
    <>
      <NumberField
        label={t("orderMoq")}
        suffix={word("unit", terms.per)}
        value={terms.order_moq}
        onCommit={(moq) => change({ order_moq: moq === "0" ? null : moq })}
      />
      <Select
        label={t("underMoq")}
        value={policy}
        options={POLICIES.map((value) => ({ value, label: t(`policy_${value}`) }))}
        onCommit={(moq_policy: Terms["moq_policy"]) => change({ moq_policy, moq_fee: null })}
      />
      {(policy === "flat" || policy === "percent") && (
        <NumberField
          mode={policy === "flat" ? "decimal" : "percent"}
          label={t("smallLotFee")}
          suffix={policy === "flat" ? terms.currency : "%"}
          value={terms.moq_fee}
          onCommit={(moq_fee) => change({ moq_fee })}
        />
      )}
    </>
  );
}

type Break = Terms["breaks"][number];
type Half = { minimum: string | null; price: string | null };

const BLANK: Half = { minimum: null, price: null };

function Breaks({ terms, change, readOnly }: PricedLineProps) {
  const t = useWords(words);
  const { word } = useWording();
  const [added, setAdded] = useState(BLANK);
  const { breaks } = terms;
  const rows: Half[] = readOnly ? breaks : [...breaks, added];

  async function set(index: number, figure: Partial<Break>) {
    const { minimum, price } = { ...BLANK, ...rows[index], ...figure };
    if (index === breaks.length) setAdded({ minimum, price });
    if (!minimum || !price) return;
    await change({ breaks: [...breaks.slice(0, index), { minimum, price }, ...breaks.slice(index + 1)] });
    if (index === breaks.length) setAdded(BLANK);
  }

  return rows.map((row, index) => (
    <div key={index} className="grid grid-cols-[1fr_1fr_2rem] items-end gap-3 @3xl:grid-cols-5">
      <NumberField
        label={t("breakFrom", { number: index + 1 })}
        suffix={word("unit", terms.per)}
        value={row.minimum}
        onCommit={(minimum) => minimum && set(index, { minimum })}
      />
      <NumberField
        label={t("breakPrice", { number: index + 1 })}
        suffix={terms.currency}
        value={row.price}
        onCommit={(price) => price && set(index, { price })}
      />
      {!readOnly && index < breaks.length && (
        <IconButton
          icon={X}
          label={t("removeBreak", { number: index + 1 })}
          onClick={() => change({ breaks: breaks.filter((_, each) => each !== index) })}
        />
      )}
    </div>
  ));
}
