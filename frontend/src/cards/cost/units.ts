import { CLOTHS, COUNTS, LENGTHS, type PurchaseUnit, WEIGHTS } from "../shared/vocabulary";
import type { Line } from "./types";

/** What it takes to get from the unit that a garment uses to the one that the supplier sells. */
export function conversionOf(line: Line, per: PurchaseUnit): "pack" | "weight" | null {
  const { unit, material, consumption } = line;
  const within = (units: PurchaseUnit[]) => units.includes(unit) && units.includes(per);
  const shareOfCarton = material.kind === "carton" && per === "carton" && Number(consumption.value) < 1;
  if (unit === per || shareOfCarton || [LENGTHS, WEIGHTS, COUNTS].some(within)) return null;
  return within([...LENGTHS, ...WEIGHTS]) && CLOTHS.includes(material.kind) ? "weight" : "pack";
}
