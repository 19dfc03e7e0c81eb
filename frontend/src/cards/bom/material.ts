import type { Schemas } from "@/lib/api/types";

export type BomLine = Schemas["BomLine"];
export type Material = Schemas["Material-Output"];

/** Changes some of a line's fields, and so settles it. */
export type Correct = (changes: Partial<Material>) => Promise<void>;

export const GROUPS = ["printed", "invisible", "added"] as const;

export function groupOf({ origin }: BomLine): (typeof GROUPS)[number] {
  if (origin === "template") return "invisible";
  return origin === "person" ? "added" : "printed";
}

export function materialOf(line: BomLine): Material {
  return {
    component: line.component,
    kind: line.kind,
    description: line.description,
    code: line.code,
    composition: line.composition,
    gsm: line.gsm,
    width_cm: line.width_cm,
    colour: line.colour,
    placement: line.placement,
    supplier: line.supplier,
    consumption: line.consumption,
    unit: line.unit,
  };
}

export function hasAmount(line: BomLine): boolean {
  return line.consumption !== null && line.unit !== null;
}

export function isGuess(line: BomLine): boolean {
  return line.confidence === "LOW";
}

export function needsAnswer(line: BomLine): boolean {
  return isGuess(line) || !hasAmount(line);
}
