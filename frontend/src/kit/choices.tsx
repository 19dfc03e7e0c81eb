import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { type ReactNode, use, useState } from "react";

import { Field, type FieldProps, ReadOnlyContext } from "./field";
import { useAttempt } from "./toasts";

/** Shows a choice at once, and goes back to the stored one if saving it fails. */
function useChoice<Value>(stored: Value, save: (value: Value) => unknown) {
  const { attempt } = useAttempt();
  const [chosen, setChosen] = useState<{ value: Value } | null>(null);

  async function choose(value: Value) {
    setChosen({ value });
    await attempt(() => save(value));
    setChosen(null);
  }

  return [chosen ? chosen.value : stored, choose] as const;
}

type SelectProps<Value> = FieldProps & {
  value: Value | null;
  options: readonly { value: Value; label: string }[];
  onApproach?: () => void;
} & (
    | { none: string; onCommit: (value: Value | null) => unknown }
    | { none?: undefined; onCommit: (value: Value) => unknown }
  );

/** With `none`, the label of an empty choice, the value can be cleared. */
export function Select<Value extends string>(props: SelectProps<Value>) {
  const [shown, choose] = useChoice<string>(props.value ?? "", (value) =>
    props.none !== undefined && !value ? props.onCommit(null) : props.onCommit(value as Value),
  );
  return (
    <Field {...props}>
      {(control, readOnly) => (
        <div className="relative">
          <select
            {...control}
            className={clsx(control.className, "appearance-none truncate pr-6 *:bg-surface")}
            value={shown}
            onFocus={props.onApproach}
            onPointerEnter={props.onApproach}
            disabled={readOnly}
            onChange={(event) => choose(event.target.value)}
          >
            {(props.none !== undefined || !shown) && (
              <option value="" disabled={props.none === undefined}>
                {props.none ?? "–"}
              </option>
            )}
            {props.options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          {!readOnly && (
            <ChevronDown className="pointer-events-none absolute inset-y-0 right-1.5 my-auto size-3.5 text-muted" />
          )}
        </div>
      )}
    </Field>
  );
}

const USUAL_CURRENCIES = ["USD", "EUR", "GBP", "VND", "THB", "CNY", "JPY", "AUD", "CAD"];

type WithoutOptions<Props> = Props extends unknown ? Omit<Props, "options"> : never;

/** The rarer codes are listed once it is approached, since a cost card has one of these on each line. */
export function CurrencySelect(props: WithoutOptions<SelectProps<string>>) {
  const [inUse, setInUse] = useState(false);
  const rarer = inUse ? Intl.supportedValuesOf("currency") : [];
  const codes = new Set([...USUAL_CURRENCIES, ...rarer, props.value ?? "USD"]);
  return (
    <Select
      {...props}
      options={[...codes].map((code) => ({ value: code, label: code }))}
      onApproach={() => setInUse(true)}
    />
  );
}

type CheckboxProps = Omit<FieldProps, "hint"> & {
  checked: boolean;
  hint?: ReactNode;
  onCommit: (checked: boolean) => unknown;
};

export function Checkbox({
  label,
  bare,
  hint,
  readOnly,
  target,
  className,
  checked,
  onCommit,
}: CheckboxProps) {
  const locked = use(ReadOnlyContext) || readOnly;
  const [shown, choose] = useChoice(checked, onCommit);
  return (
    <label data-target={target} className={clsx("flex items-start gap-2", className)}>
      <input
        type="checkbox"
        aria-label={label}
        className="mt-0.5 size-4 shrink-0 accent-primary"
        checked={shown}
        disabled={locked}
        onChange={(event) => choose(event.target.checked)}
      />
      {!bare && (
        <span>
          {label}
          {hint && <span className="block text-xs text-muted">{hint}</span>}
        </span>
      )}
    </label>
  );
}
