import clsx from "clsx";
import { useRef } from "react";

import { Refusal, useFormat, useWords } from "@/lib/words";

import { Field, type FieldProps } from "./field";
import { useTypedText } from "./use-typed-text";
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
  const { input, error } = useTypedText(value ?? "", onCommit);
  return (
    <Field {...field} error={error}>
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

type DateProps = FieldProps & { value: string | null; onCommit: (isoDate: string | null) => unknown };

export function DateField({ value, onCommit, ...field }: DateProps) {
  const t = useWords(words);
  const format = useFormat();
  const element = useRef<HTMLInputElement>(null);
  const { input, error, commit } = useTypedText(value ?? "", (text) => {
    if (element.current?.validity.valid === false) throw new Refusal(t("notADate"));
    return onCommit(text || null);
  });
  // A date from the calendar is whole at once, while a typed year passes through 0002 and 0020.
  const byKeys = useRef(false);
  return (
    <Field {...field} error={error}>
      {(control, readOnly) =>
        readOnly ? (
          <input {...control} readOnly value={value ? format.date(value) : ""} />
        ) : (
          <input
            {...control}
            {...input}
            ref={element}
            type="date"
            min="2000-01-01"
            max="2999-12-31"
            onPointerDown={() => (byKeys.current = false)}
            onKeyDownCapture={() => (byKeys.current = true)}
            onChange={(event) => {
              input.onChange(event);
              if (!byKeys.current) void commit(event.target.value);
            }}
          />
        )
      }
    </Field>
  );
}
