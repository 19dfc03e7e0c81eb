import clsx from "clsx";
import { BookPlus, ChevronRight, CircleHelp } from "lucide-react";
import { memo, useState } from "react";

import { Confidence, NumberField, Percent } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { useSourceText } from "../shared/sourced";
import { ConversionFields, lacksConversion } from "./conversion-fields";
import { GarmentCost } from "./garment-cost";
import { LineDetails } from "./line-details";
import { LineNotes } from "./line-notes";
import { PriceCell } from "./price-cell";
import type { Line, LineProps } from "./types";
import { isTyped, usePrice } from "./use-price";
import { words } from "./words";

// On a narrow card the row folds into three lines, and each cell carries its column's heading.
const FOLDED_ROW = "@max-3xl:grid @max-3xl:grid-cols-[auto_1fr_auto_4rem] @max-3xl:pb-1.5";
const FOLDED_CELL =
  "@max-3xl:flex @max-3xl:items-center @max-3xl:before:text-xs @max-3xl:before:whitespace-nowrap @max-3xl:before:text-muted @max-3xl:before:content-[attr(data-label)]";

type Props = LineProps & { usualCurrency: string; onCurrency: (currency: string) => void };

export function MaterialRow({ usualCurrency, onCurrency, ...row }: Props) {
  const t = useWords(words);
  const { line, draft, tier, edit } = row;
  const props = { ...row, ...usePrice(row, usualCurrency) };
  const [open, setOpen] = useState(false);
  const cost = tier?.lines[line.id];
  const lacking = !line.buyer_supplied_by && lacksConversion(props);
  // Once asked for, the fields stay, so that they do not vanish from under the cursor.
  const [asked, setAsked] = useState(false);
  if (lacking && !asked) setAsked(true);

  return (
    <tbody className="@max-3xl:block">
      <tr className={clsx("border-0", FOLDED_ROW)}>
        <th
          scope="row"
          className="max-w-0 min-w-32 py-1 pl-1.5 @max-3xl:col-span-2 @max-3xl:max-w-none @max-3xl:min-w-0"
        >
          <LineName line={line} open={open} onOpen={setOpen} />
        </th>
        <Usage line={line} edit={edit} />
        <td
          data-target={lacking && line.price ? undefined : line.id}
          data-label={t("price")}
          className={clsx(
            "px-0.5 @max-3xl:order-1 @max-3xl:col-span-4 @max-3xl:pr-2 @max-3xl:pl-7",
            FOLDED_CELL,
          )}
        >
          <PriceCell line={line} terms={props.terms} change={props.change} onCurrency={onCurrency} />
        </td>
        <td className="figure">
          <GarmentCost value={cost?.per_garment} currency={draft.currency} />
        </td>
        <td className="figure text-muted">
          <Percent value={cost?.share ?? null} />
        </td>
      </tr>
      <tr className="@max-3xl:block">
        <td colSpan={6} className="py-0 pl-7 @max-3xl:block">
          <LineNotes {...row} />
          {(asked || open) && !line.buyer_supplied_by && (
            <ConversionFields {...props} target={lacking && line.price ? line.id : undefined} />
          )}
          {open && <LineDetails {...props} />}
        </td>
      </tr>
    </tbody>
  );
}

const Usage = memo(function Usage({ line, edit }: Pick<LineProps, "line" | "edit">) {
  const t = useWords(words);
  const { word } = useWording();
  const sourceText = useSourceText();
  const name = line.material.component;
  return (
    <>
      <td
        data-column="consumption"
        data-label={t("consumption")}
        title={sourceText(line.consumption)}
        className={clsx("px-0.5 @max-3xl:order-1 @max-3xl:col-span-2 @max-3xl:pl-7", FOLDED_CELL)}
      >
        <NumberField
          bare
          required
          label={t("consumptionOf", { name })}
          className="ml-auto w-24"
          value={line.consumption.value}
          suffix={word("unit", line.unit)}
          onCommit={(consumption) => edit({ op: "set_line", id: line.id, consumption })}
        />
      </td>
      <td
        data-column="waste"
        data-label={t("waste")}
        title={sourceText(line.waste)}
        className={clsx("px-0.5 @max-3xl:order-1 @max-3xl:col-span-2 @max-3xl:px-2", FOLDED_CELL)}
      >
        <Waste line={line} edit={edit} />
      </td>
    </>
  );
});

type NameProps = { line: Line; open: boolean; onOpen: (open: boolean) => void };

const LineName = memo(function LineName({ line, open, onOpen }: NameProps) {
  const t = useWords(words);
  const { say } = useWording();
  const { material, price } = line;
  const paid = line.buyer_supplied_by ? null : price;
  const subtitle = subtitleOf(line);
  return (
    <button
      type="button"
      aria-expanded={open}
      title={t("detailsOf", { name: material.component })}
      onClick={() => onOpen(!open)}
      className="group flex w-full items-start gap-1.5 rounded text-left"
    >
      <ChevronRight
        className={clsx("mt-0.5 text-faint transition group-hover:text-ink", open && "rotate-90")}
      />
      <span className="min-w-0">
        <span className="flex flex-wrap items-center gap-x-1.5 wrap-anywhere">
          {material.component}
          {paid && !isTyped(line) && paid.confidence !== "LOW" && (
            <span title={say(paid.doubt ?? paid.source)} className="flex">
              <Confidence level={paid.confidence} />
            </span>
          )}
          {paid?.keep && (
            <span role="img" aria-label={t("goesToBook")} title={t("goesToBook")}>
              <BookPlus className="size-3.5 text-faint" />
            </span>
          )}
        </span>
        <span title={subtitle} className="block truncate text-xs font-normal text-muted">
          {subtitle}
        </span>
      </span>
    </button>
  );
});

/** The book's row where the price is from there, so that a wrong match shows. Otherwise the BOM's own words. */
function subtitleOf({ material, price, buyer_supplied_by }: Line): string {
  const paid = buyer_supplied_by ? null : price;
  const article = paid?.price_id ? paid.article : { ...material, name: material.component };
  const what = article.name === material.component ? article.description || article.code : article.name;
  return [paid ? paid.supplier : material.supplier, what].filter(Boolean).join(" · ");
}

function Waste({ line, edit }: Pick<LineProps, "line" | "edit">) {
  const t = useWords(words);
  return (
    <div className="relative ml-auto w-19">
      <NumberField
        bare
        required
        mode="percent"
        label={t("wasteOf", { name: line.material.component })}
        value={line.waste.value}
        onCommit={(waste) => edit({ op: "set_line", id: line.id, waste })}
      />
      {line.waste.guess && !line.buyer_supplied_by && (
        <CircleHelp
          role="img"
          aria-label={t("typicalWaste")}
          className="pointer-events-none absolute top-2.5 left-2 size-3 text-warning"
        />
      )}
    </div>
  );
}
