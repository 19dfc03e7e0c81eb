/** The server's lists of kinds, units and terms, in the order that a `Select` offers them. */

import { useQuery } from "@tanstack/react-query";

import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useWording } from "@/lib/words";

export type Kind = Schemas["Material-Output"]["kind"];
export type Unit = Schemas["CostLine"]["unit"];
export type PurchaseUnit = Schemas["Offer-Output"]["per"];

export const CLOTHS: Kind[] = [
  "main_fabric",
  "contrast_fabric",
  "lining",
  "pocketing",
  "rib",
  "interlining",
  "padding",
];
const KINDS: Kind[] = [
  ...CLOTHS,
  "thread",
  "zip",
  "button",
  "hardware",
  "elastic",
  "tape",
  "cord",
  "label",
  "hangtag",
  "sticker",
  "polybag",
  "hanger",
  "carton",
  "packaging",
  "trim",
];

export const LENGTHS: PurchaseUnit[] = ["m", "yd", "cm", "in"];
export const WEIGHTS: PurchaseUnit[] = ["kg", "g"];
export const COUNTS: PurchaseUnit[] = ["pc", "pair", "dozen", "gross", "thousand"];
export const PACKS: PurchaseUnit[] = ["cone", "roll", "carton", "set"];
const PURCHASE_UNITS = [...LENGTHS, ...WEIGHTS, ...COUNTS, ...PACKS];
const UNITS: Unit[] = ["m", "yd", "cm", "in", "kg", "g", "pc", "pair", "set"];

export const INCOTERMS = (["EXW", "FCA", "FOB", "CFR", "CPT", "CIF", "CIP", "DAP", "DDP"] as const).map(
  (value) => ({ value, label: value }),
);

function useOptions<Value extends string>(prefix: string, values: Value[]) {
  const { word } = useWording();
  return values.map((value) => ({ value, label: word(prefix, value) }));
}

export const useKinds = () => useOptions("material", KINDS);
export const useUnits = () => useOptions("unit", UNITS);
export const usePurchaseUnits = () => useOptions("unit", PURCHASE_UNITS);

/** Until the factory's categories arrive, only the one that is `chosen`. */
export function useCategories(chosen?: string | null) {
  const { data } = useQuery({ queryKey: ["categories"], queryFn: () => unwrap(api.GET("/categories")) });
  return useOptions("category", data ?? (chosen ? [chosen] : []));
}
