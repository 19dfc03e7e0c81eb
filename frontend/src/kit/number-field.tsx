import clsx from "clsx";

import { readingsOf, shiftPoint } from "@/lib/decimals";
import { Refusal, useFormat, useWords } from "@/lib/words";

import { Field, type FieldProps } from "./field";
import { useTypedText } from "./use-typed-text";
import { Which } from "./which";
import { words } from "./words";

type NumberProps = FieldProps & {
  value: string | number | null;
  /** `percent` shows the share 0.15 as 15 and commits a share. `whole` refuses decimals. */
  mode?: "decimal" | "percent" | "whole";
  /** A unit or currency, drawn after the figure. */
  suffix?: string;
  placeholder?: string;
  /** The most decimals shown. What is stored is not rounded. */
  digits?: number;
} & (
    | { required: true; onCommit: (decimal: string) => unknown }
    | { required?: false; onCommit: (decimal: string | null) => unknown }
  );

export function NumberField(props: NumberProps) {
  const { value, mode = "decimal", suffix = mode === "percent" ? "%" : "", digits = 4 } = props;
  const t = useWords(words);
  const format = useFormat();
  const places = mode === "percent" ? 2 : 0;
  const stored = value === null ? "" : format.number(shiftPoint(String(value), places), digits);

  function meanings(text: string): string[] {
    const all = readingsOf(mode === "percent" ? text.replace(/%\s*$/, "") : text, format.decimalMark);
    // 1.000 garments is a thousand, although the other reading is whole too.
    return mode === "whole"
      ? all
          .filter((each) => !each.includes("."))
          .sort((a, b) => b.length - a.length)
          .slice(0, 1)
      : all;
  }

  function send(decimal: string) {
    return props.onCommit(shiftPoint(decimal, -places));
  }

  const { input, typed, error, commit } = useTypedText(stored, (text) => {
    if (!text.trim()) {
      if (props.required) throw new Refusal(t("needed"));
      return props.onCommit(null);
    }
    const [only, other] = meanings(text);
    if (other) throw new Refusal(t("whichNumber"));
    if (only) return send(only);
    throw new Refusal(mode === "whole" ? t("notWhole") : t("notANumber", { example: 12.5 }));
  });

  const question = typed !== null && error === t("whichNumber") && (
    <Which
      question={error}
      readings={meanings(typed).map((meaning) => [
        meaning.replace(".", format.decimalMark),
        () => commit(typed, () => send(meaning)),
      ])}
    />
  );

  return (
    <Field {...props} error={question || error}>
      {(control, readOnly) => (
        <div className="relative">
          <input
            {...control}
            {...input}
            className={clsx(control.className, "figure")}
            style={suffix ? { paddingRight: `calc(${suffix.length}ch + 1rem)` } : undefined}
            inputMode={mode === "whole" ? "numeric" : "decimal"}
            autoComplete="off"
            placeholder={props.placeholder}
            readOnly={readOnly}
            onFocus={(event) => event.target.select()}
          />
          {suffix && (
            <span className="pointer-events-none absolute inset-y-0 right-2 flex items-center text-xs font-normal text-muted">
              {suffix}
            </span>
          )}
        </div>
      )}
    </Field>
  );
}
