import { useCallback, useMemo } from "react";

import type { Schemas } from "@/lib/api/types";

import type { Line, LineProps } from "./types";
import { useTerms } from "./use-terms";

const DYED_TO_MATCH = ["main_fabric", "contrast_fabric", "lining", "rib", "thread"];

export type Terms = Schemas["Offer-Output"] & {
  supplier: string | null;
  gsm: string | null;
  width_cm: string | null;
  keep: boolean;
};

const PLAIN_TERMS: Pick<Terms, "breaks" | "order_moq" | "moq_policy" | "moq_fee"> = {
  breaks: [],
  order_moq: null,
  moq_policy: "buy_up",
  moq_fee: null,
};

export type Price = { terms: Terms; change: (changes: Partial<Terms>) => Promise<void> };
export type PricedLineProps = LineProps & Price;

export function isTyped(line: Line): boolean {
  return line.price?.source.code === "source.person";
}

/** A line's price, or the terms that it will get when its amount is typed. */
export function usePrice({ line, edit }: LineProps, usualCurrency: string): Price {
  const stored = useMemo(() => termsOf(line, usualCurrency), [line, usualCurrency]);
  const send = useCallback(
    (changes: Partial<Terms>) =>
      edit((draft) => {
        const newest = draft.lines.find((each) => each.id === line.id) ?? line;
        const { supplier, gsm, width_cm, keep, ...offer } = {
          ...termsOf(newest, usualCurrency),
          ...outdatedBy(changes, newest),
          ...changes,
        };
        return { op: "type_price", id: line.id, offer, supplier, gsm, width_cm, keep };
      }),
    [line, edit, usualCurrency],
  );
  const [terms, change] = useTerms(stored, send);
  return { terms, change };
}

function termsOf(line: Line, currency: string): Terms {
  const { material, price } = line;
  const byColour = DYED_TO_MATCH.includes(material.kind);
  const blank = {
    ...PLAIN_TERMS,
    pack: null,
    pack_unit: null,
    moq: null,
    lead_time_days: null,
    valid_until: null,
  };
  return {
    ...(price?.offer ?? { ...blank, amount: "", currency, per: line.unit, per_colour: byColour }),
    supplier: price ? price.supplier : material.supplier,
    gsm: price?.article.gsm ?? material.gsm,
    width_cm: price?.article.width_cm ?? material.width_cm,
    keep: price && isTyped(line) ? price.keep : true,
  };
}

/** What was true of the old price, and must not pass to the new one unasked. */
function outdatedBy(changes: Partial<Terms>, { price, material }: Line): Partial<Terms> {
  if (!price) return {};
  if (!changes.amount) return changes.currency || changes.per ? { breaks: [] } : {};
  // A break that stayed would overrule the price that was just typed.
  if (price.confidence !== "LOW" || price.settled_by) return { valid_until: null, breaks: [] };
  // A guess is the price of some other material, or an average of many.
  return {
    ...PLAIN_TERMS,
    valid_until: null,
    supplier: material.supplier,
    gsm: material.gsm ?? price.article.gsm,
    width_cm: material.width_cm ?? price.article.width_cm,
    per_colour: price.offer.per_colour || DYED_TO_MATCH.includes(material.kind),
  };
}
