import type { Schemas } from "@/lib/api/types";

export type Extra = Schemas["ExtraLine"];
export type Basis = Extra["basis"];
export type ExtraTerms = ReturnType<typeof termsOf>;

export const BASES: Basis[] = ["piece", "dozen", "colour", "order", "kg", "stitches", "materials", "price"];

export function isShare(basis: Basis): boolean {
  return basis === "materials" || basis === "price";
}

export function termsOf(extra: Extra) {
  const { name, amount, currency, basis, weight_kg, stitches, stitch_unit, screens, screen_fee } = extra;
  const measures = { weight_kg, stitches, stitch_unit, screens, screen_fee };
  return { name, amount: amount.value ?? "", currency, basis, ...measures };
}
