import { useFormat } from "@/lib/words";

const DECIMALS = 4;

/** A label costs less than a cent, so a currency with cents shows four decimals, which line up in a column. */
export function useGarmentCost(currency: string) {
  const format = useFormat();
  const hasCents = format.amount(0, currency).includes(format.decimalMark);
  return (value: string): string => {
    if (!hasCents) return format.amount(value, currency);
    const [whole, decimals = ""] = format.number(value, DECIMALS).split(format.decimalMark);
    return `${whole}${format.decimalMark}${decimals.padEnd(DECIMALS, "0")}`;
  };
}

export function GarmentCost({ value, currency }: { value: string | null | undefined; currency: string }) {
  const shown = useGarmentCost(currency);
  if (!value) return <span className="text-muted">–</span>;
  return (
    <span className="whitespace-nowrap tabular-nums">
      {shown(value)} <span className="text-xs font-normal text-muted">{currency}</span>
    </span>
  );
}
