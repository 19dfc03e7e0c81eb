import type { CardViewProps } from "@/cards";
import type { Schemas } from "@/lib/api/types";

export type Draft = Schemas["QuoteDraft"];
export type Item = Schemas["QuoteItem"];
export type Tier = Schemas["QuoteTier"];
export type Terms = Draft["terms"];
export type PartProps = Pick<CardViewProps<"quotation">, "draft" | "readOnly" | "edit">;

type DeliveryFigure = "freight" | "insurance" | "destination" | "duty";

const DELIVERY_FIGURES: Record<Terms["incoterm"], DeliveryFigure[]> = {
  EXW: [],
  FCA: [],
  FOB: [],
  CFR: ["freight"],
  CPT: ["freight"],
  CIF: ["freight", "insurance"],
  CIP: ["freight", "insurance"],
  DAP: ["freight", "insurance", "destination"],
  DDP: ["freight", "insurance", "destination", "duty"],
};

export function needs({ incoterm }: Terms, figure: DeliveryFigure): boolean {
  return DELIVERY_FIGURES[incoterm].includes(figure);
}

export function labelOf(style: { style_ref: string | null; description: string }): string {
  return style.style_ref || style.description;
}

export function titleOf(style: { style_ref: string | null; description: string }): string {
  return [style.style_ref, style.description].filter(Boolean).join(" · ");
}

export function targetOf(item: Item, tier: Tier): string {
  return `${item.id}:${tier.id}`;
}

/** Whether the server has all that it needs to make the PDF. */
export function canBePrinted({ items, terms }: Draft): boolean {
  const priced = items.every((item) => item.tiers.every((tier) => tier.price));
  return priced && terms.lead_time_days !== null && !(terms.domestic && terms.vat === null);
}
