import { ArrowLeftRight } from "lucide-react";
import Link from "next/link";
import { useState } from "react";

import { Button, Checkbox, DateField, NumberField, Select, TextField } from "@/kit";
import { materialHref } from "@/lib/routes";
import { useWording, useWords } from "@/lib/words";

import { useSourceText } from "../shared/sourced";
import { type Unit, useUnits } from "../shared/vocabulary";
import { BookPicker } from "./book-picker";
import { BuyingTerms } from "./buying-terms";
import { Formula } from "./formula";
import { LineEvidence } from "./line-evidence";
import { isTyped, type PricedLineProps } from "./use-price";
import { words } from "./words";

export function LineDetails(props: PricedLineProps) {
  const t = useWords(words);
  const units = useUnits();
  const { line, terms, change, edit, readOnly } = props;
  const [picking, setPicking] = useState(false);
  const name = line.material.component;
  const bought = !line.buyer_supplied_by;
  return (
    <div role="group" aria-label={name} className="mb-3 space-y-4 rounded-lg bg-sunken p-3 @max-3xl:-ml-4">
      <Formula {...props} />
      <Sources {...props} />
      {bought && line.price?.material_id && (
        <Link
          href={materialHref(line.price.material_id)}
          prefetch={false}
          className="link block w-fit text-xs"
        >
          {t("openBookRow")}
        </Link>
      )}
      <LineEvidence {...props} />
      <div className="grid grid-cols-2 gap-3 @3xl:grid-cols-5">
        {bought && <Offer {...props} />}
        <Select
          label={t("countedIn")}
          value={line.unit}
          options={units}
          onCommit={(unit: Unit) => edit({ op: "set_line", id: line.id, unit })}
        />
      </div>
      <BuyingTerms {...props} />
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <Checkbox
          label={t("buyerSupplies")}
          checked={!bought}
          onCommit={(buyer_supplied) => edit({ op: "set_line", id: line.id, buyer_supplied })}
        />
        {bought && (
          <Checkbox
            label={t("byColour")}
            checked={terms.per_colour}
            onCommit={(per_colour) => change({ per_colour })}
          />
        )}
        {bought && (!line.price || isTyped(line)) && (
          <Checkbox label={t("keepInBook")} checked={terms.keep} onCommit={(keep) => change({ keep })} />
        )}
        {bought && !readOnly && (
          <Button small icon={ArrowLeftRight} className="ml-auto" onClick={() => setPicking(true)}>
            {t(line.price ? "swap" : "chooseFromBook")}
          </Button>
        )}
      </div>
      {picking && <BookPicker {...props} onClose={() => setPicking(false)} />}
    </div>
  );
}

function Offer({ terms, change }: PricedLineProps) {
  const t = useWords(words);
  const { word } = useWording();
  return (
    <>
      <TextField
        label={t("supplier")}
        value={terms.supplier}
        onCommit={(supplier) => change({ supplier: supplier || null })}
      />
      <NumberField
        label={t(terms.per_colour ? "moqPerColour" : "moq")}
        value={terms.moq}
        suffix={word("unit", terms.per)}
        onCommit={(moq) => change({ moq: moq === "0" ? null : moq })}
      />
      <NumberField
        mode="whole"
        label={t("leadTime")}
        value={terms.lead_time_days}
        suffix={t("days")}
        onCommit={(days) => change({ lead_time_days: days === null ? null : Number(days) })}
      />
      <DateField
        label={t("validUntil")}
        value={terms.valid_until}
        onCommit={(valid_until) => change({ valid_until })}
      />
    </>
  );
}

function Sources({ line }: PricedLineProps) {
  const t = useWords(words);
  const { say } = useWording();
  const sourceText = useSourceText();
  const { material, price, buyer_supplied_by: name } = line;
  const { code, description, composition, colour } = material;
  const specified = [
    description,
    ...[code, composition, colour].filter((fact) => !description.includes(fact ?? "")),
  ];
  const priceSource = price && [
    sourceText({ ...price, value: null, guess: false }),
    price.doubt && say(price.doubt),
  ];
  const sources = [
    [t("material"), specified.filter(Boolean).join(" · ")],
    [t("consumption"), sourceText(line.consumption)],
    [t("waste"), sourceText(line.waste)],
    [t("shrinkage"), sourceText(line.shrink_length) || sourceText(line.shrink_width)],
    [t("price"), name ? t("buyerSuppliesSays", { name }) : priceSource?.filter(Boolean).join(" · ")],
  ];
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-0.5 text-xs">
      {sources
        .filter(([, source]) => source)
        .map(([label, source]) => (
          <div key={label} className="contents">
            <dt className="text-muted">{label}</dt>
            <dd className="wrap-anywhere">{source}</dd>
          </div>
        ))}
    </dl>
  );
}
