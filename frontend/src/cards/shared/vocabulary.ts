/** The server's lists of kinds, units and terms, in the order that a `Select` offers them. */

import { useQuery } from "@tanstack/react-query";

import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useWording } from "@/lib/words";

export type Kind = Schemas["Material-Output"]["kind"];
export type Unit = Schemas["CostLine"]["unit"];
export type PurchaseUnit = Schemas["Offer-Output"]["per"];
type Measure = "length" | "weight" | "count" | "pack";

// These are records, so that the type check fails when the server has a value that they lack.
const KINDS: Record<Kind, "cloth" | "other"> = {
  main_fabric: "cloth",
  contrast_fabric: "cloth",
  lining: "cloth",
  pocketing: "cloth",
  rib: "cloth",
  interlining: "cloth",
  padding: "cloth",
  thread: "other",
  zip: "other",
  button: "other",
  hardware: "other",
  elastic: "other",
  tape: "other",
  cord: "other",
  label: "other",
  hangtag: "other",
  sticker: "other",
  polybag: "other",
  hanger: "other",
  carton: "other",
  packaging: "other",
  trim: "other",
};
const UNITS = {
  m: "length",
  yd: "length",
  cm: "length",
  in: "length",
  kg: "weight",
  g: "weight",
  pc: "count",
  pair: "count",
  set: "pack",
} as const satisfies Record<Unit, Measure>;
const PURCHASE_UNITS: Record<PurchaseUnit, Measure> = {
  ...UNITS,
  dozen: "count",
  gross: "count",
  thousand: "count",
  cone: "pack",
  roll: "pack",
  carton: "pack",
};

function listed<Value extends string, Group>(groups: Record<Value, Group>, only?: NoInfer<Group>): Value[] {
  return (Object.keys(groups) as Value[]).filter((value) => !only || groups[value] === only);
}

export const CLOTHS = listed(KINDS, "cloth");
export const LENGTHS = listed(PURCHASE_UNITS, "length");
export const WEIGHTS = listed(PURCHASE_UNITS, "weight");
export const COUNTS = listed(PURCHASE_UNITS, "count");
export const PACKS = listed(PURCHASE_UNITS, "pack");

export const INCOTERMS = (["EXW", "FCA", "FOB", "CFR", "CPT", "CIF", "CIP", "DAP", "DDP"] as const).map(
  (value) => ({ value, label: value }),
);

function useOptions<Value extends string>(prefix: string, values: Value[]) {
  const { word } = useWording();
  return values.map((value) => ({ value, label: word(prefix, value) }));
}

export const useKinds = () => useOptions("material", listed(KINDS));
export const useUnits = () => useOptions("unit", listed(UNITS));
export const usePurchaseUnits = () => useOptions("unit", listed(PURCHASE_UNITS));

/** Until the factory's categories arrive, only the one that is `chosen`. */
export function useCategories(chosen?: string | null) {
  const { data } = useQuery({ queryKey: ["categories"], queryFn: () => unwrap(api.GET("/categories")) });
  return useOptions("category", data ?? (chosen ? [chosen] : []));
}
