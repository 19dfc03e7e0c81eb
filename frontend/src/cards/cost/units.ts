import type { Schemas } from "@/lib/api/types";

import type { Line } from "./types";

export type Unit = Line["unit"];
export type PurchaseUnit = Schemas["Offer-Output"]["per"];

const LENGTHS: PurchaseUnit[] = ["m", "yd", "cm", "in"];
const WEIGHTS: PurchaseUnit[] = ["kg", "g"];
const COUNTS: PurchaseUnit[] = ["pc", "pair", "dozen", "gross", "thousand"];
const PACKS: PurchaseUnit[] = ["cone", "roll", "carton", "set"];

export const UNITS: Unit[] = ["m", "yd", "cm", "in", "kg", "g", "pc", "pair", "set"];
export const PURCHASE_UNITS = [...LENGTHS, ...WEIGHTS, ...COUNTS, ...PACKS];

const CLOTHS = ["main_fabric", "contrast_fabric", "lining", "pocketing", "rib", "interlining", "padding"];

/** What it takes to get from the unit that a garment uses to the one that the supplier sells. */
export function conversionOf(line: Line, per: PurchaseUnit): "pack" | "weight" | null {
  const { unit, material, consumption } = line;
  const within = (units: PurchaseUnit[]) => units.includes(unit) && units.includes(per);
  const shareOfCarton = material.kind === "carton" && per === "carton" && Number(consumption.value) < 1;
  if (unit === per || shareOfCarton || [LENGTHS, WEIGHTS, COUNTS].some(within)) return null;
  return within([...LENGTHS, ...WEIGHTS]) && CLOTHS.includes(material.kind) ? "weight" : "pack";
}
