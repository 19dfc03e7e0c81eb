import type { Schemas } from "@/lib/api/types";

export type Extra = Schemas["ExtraLine"];
export type Basis = Extra["basis"];

export const BASES: Basis[] = ["piece", "dozen", "colour", "order"];

export function termsOf({ name, amount, currency, basis }: Extra) {
  return { name, amount: amount.value ?? "", currency, basis };
}
