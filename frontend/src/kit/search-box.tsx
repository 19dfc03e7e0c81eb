import clsx from "clsx";
import { Search } from "lucide-react";
import { type ComponentProps, useEffect, useState } from "react";

type Props = Omit<ComponentProps<"input">, "onChange"> & { label: string; onChange: (text: string) => void };

export function SearchBox({ label, onChange, className, ...input }: Props) {
  return (
    <div className={clsx("relative min-w-0", className)}>
      <Search className="pointer-events-none absolute inset-y-0 left-2 my-auto size-3.5 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        autoComplete="off"
        className="control pl-7"
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
    </div>
  );
}

/** The value as it was when it last stood still, so that the server is not asked at every key. */
export function useSettled<Value>(value: Value, milliseconds = 150): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}
