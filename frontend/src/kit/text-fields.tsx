import clsx from "clsx";

import { useWords } from "@/lib/words";

import { Field, type FieldProps } from "./field";
import { useTypedText } from "./use-typed-text";
import { Which } from "./which";
import { words } from "./words";

type TextProps = FieldProps & {
  value: string | null;
  placeholder?: string;
  /** Return the promise of the edit: if it rejects, the field shows why and keeps what was typed. */
  onCommit: (text: string) => unknown;
};

export function TextField({ value, placeholder, onCommit, ...field }: TextProps) {
  const { input, error } = useTypedText(value ?? "", (text) => onCommit(text.trim()));
  return (
    <Field {...field} error={error}>
      {(control, readOnly) => (
        <input
          {...control}
          {...input}
          className={clsx(control.className, "text-ellipsis")}
          autoComplete="off"
          placeholder={placeholder}
          readOnly={readOnly}
        />
      )}
    </Field>
  );
}

/** Grows with its text, and commits when the focus leaves. */
export function TextArea({
  value,
  placeholder,
  onCommit,
  rows = 3,
  ...field
}: TextProps & { rows?: number }) {
  const t = useWords(words);
  const { input, error, retry } = useTypedText(value ?? "", onCommit);
  // Enter starts a new line here, so saving again needs a button.
  const refusal = error && <Which question={error} readings={[[t("saveMine"), retry]]} />;
  return (
    <Field {...field} error={refusal}>
      {(control, readOnly) => (
        <textarea
          {...control}
          {...input}
          className={clsx(control.className, "block field-sizing-content py-1.5")}
          style={{ minHeight: `calc(${rows}lh + 0.875rem)` }}
          rows={rows}
          placeholder={placeholder}
          readOnly={readOnly}
        />
      )}
    </Field>
  );
}
