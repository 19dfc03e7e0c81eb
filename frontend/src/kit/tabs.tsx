import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";

type Props<Value> = {
  label: string;
  tabs: { value: Value; label: string; count?: number }[];
  value: Value;
  onChange: (value: Value) => void;
  /** For the row of tabs. */
  className?: string;
  children: ReactNode;
};

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  className,
  children,
}: Props<Value>) {
  return (
    <Radix.Root
      value={value}
      onValueChange={(chosen) => onChange(chosen as Value)}
      className="flex min-h-0 grow flex-col"
    >
      <div className={className}>
        <Radix.List aria-label={label} className="flex flex-wrap gap-0.5">
          {tabs.map((tab) => (
            <Radix.Trigger
              key={tab.value}
              value={tab.value}
              className="flex h-7 items-center gap-1 rounded-md px-2 font-medium whitespace-nowrap text-muted hover:text-ink aria-selected:bg-hover aria-selected:text-ink pointer-coarse:h-9"
            >
              {tab.label}
              {Boolean(tab.count) && (
                <span className="text-xs font-normal text-muted tabular-nums">{tab.count}</span>
              )}
            </Radix.Trigger>
          ))}
        </Radix.List>
      </div>
      <Radix.Content value={value} tabIndex={-1} className="flex min-h-0 grow flex-col outline-none">
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
