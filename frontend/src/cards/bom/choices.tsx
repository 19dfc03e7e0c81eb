import { Select } from "@/kit";

import { type Kind, type Unit, useKinds, useUnits } from "../shared/vocabulary";

type Props<Value> = {
  label: string;
  bare?: boolean;
  className?: string;
  target?: string;
  value: Value | null;
  onCommit: (value: Value) => unknown;
};

export function KindSelect(props: Props<Kind>) {
  return <Select {...props} options={useKinds()} />;
}

export function UnitSelect(props: Props<Unit>) {
  return <Select {...props} options={useUnits()} />;
}
