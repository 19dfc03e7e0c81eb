import type { CardViewProps } from "@/cards";
import type { Schemas } from "@/lib/api/types";

export type CostProps = CardViewProps<"cost">;
export type Draft = CostProps["draft"];
export type Line = Schemas["CostLine"];
export type Part = Line["part"];
export type Tier = Schemas["TierCost"];

/** `tier` is the quantity on show. There is none while the order has no quantity. */
export type SectionProps = CostProps & { tier: Tier | undefined };
export type LineProps = SectionProps & { line: Line };
