import { useFormat, useWording } from "@/lib/words";
import type { Figure } from "@/lib/words/format";

function WithUnit({ figure, unit }: { figure: string | null; unit?: string | null }) {
  if (figure === null) return <span className="text-muted">–</span>;
  return (
    <span className="whitespace-nowrap tabular-nums">
      {figure}
      {unit && <span className="text-xs font-normal text-muted"> {unit}</span>}
    </span>
  );
}

export function Money({
  value,
  currency,
  extraDigits,
}: {
  value: Figure | null;
  currency: string;
  extraDigits?: number;
}) {
  const format = useFormat();
  return (
    <WithUnit figure={value === null ? null : format.amount(value, currency, extraDigits)} unit={currency} />
  );
}

/** `unit` is the server's name for it, such as `yd`. */
export function Quantity({
  value,
  unit,
  digits,
}: {
  value: Figure | null;
  unit?: string | null;
  digits?: number;
}) {
  const { format, word } = useWording();
  return (
    <WithUnit
      figure={value === null ? null : format.number(value, digits)}
      unit={unit && word("unit", unit)}
    />
  );
}

/** `value` is a share: 0.15 is 15%. */
export function Percent({ value, digits }: { value: Figure | null; digits?: number }) {
  const format = useFormat();
  return <WithUnit figure={value === null ? null : format.percent(value, digits)} />;
}
