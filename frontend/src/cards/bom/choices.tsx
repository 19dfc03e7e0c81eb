import { Select } from "@/kit";
import { useWording } from "@/lib/words";

import type { Material } from "./material";

type Kind = Material["kind"];
type Unit = NonNullable<Material["unit"]>;

export const KINDS: Kind[] = [
  "main_fabric",
  "contrast_fabric",
  "lining",
  "pocketing",
  "rib",
  "interlining",
  "padding",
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
const UNITS: Unit[] = ["m", "yd", "cm", "in", "kg", "g", "pc", "pair", "set"];

type Props<Value> = {
  label: string;
  bare?: boolean;
  className?: string;
  target?: string;
  value: Value | null;
  onCommit: (value: Value) => unknown;
};

export function KindSelect(props: Props<Kind>) {
  const { word } = useWording();
  return <Select {...props} options={KINDS.map((value) => ({ value, label: word("material", value) }))} />;
}

export function UnitSelect(props: Props<Unit>) {
  const { word } = useWording();
  return <Select {...props} options={UNITS.map((value) => ({ value, label: word("unit", value) }))} />;
}
