import clsx from "clsx";
import { type ComponentProps, createContext, type ReactNode, use, useId } from "react";

/** Every field inside is read-only. The card frame provides it, so views need not pass `readOnly` down. */
export const ReadOnlyContext = createContext(false);

export type FieldProps = {
  /** The accessible name. It is drawn above the control unless that is `bare`. */
  label: string;
  /** For a table cell: no visible label, and no border until the pointer or focus comes. */
  bare?: boolean;
  hint?: ReactNode;
  readOnly?: boolean;
  /** The `target` of the findings that should lead here. */
  target?: string;
  className?: string;
};

type ControlProps = {
  id: string;
  className: string;
  "aria-label": string | undefined;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
};

type ShellProps = FieldProps & {
  error?: ReactNode;
  children: (control: ControlProps, readOnly: boolean) => ReactNode;
};

export function Field({ label, bare, hint, readOnly, target, className, error, children }: ShellProps) {
  const id = useId();
  const locked = use(ReadOnlyContext) || Boolean(readOnly);
  const control = {
    id,
    className: clsx("control", bare && "bare"),
    // A hidden label would be one more clipped layer to paint, in each of a long table's hundreds of cells.
    "aria-label": bare ? label : undefined,
    "aria-invalid": Boolean(error),
    "aria-describedby": error || hint ? `${id}-note` : undefined,
  };
  return (
    <div data-target={target} className={clsx("relative min-w-0", className)}>
      {!bare && (
        <label htmlFor={id} className="mb-1 block text-xs font-medium text-muted">
          {label}
        </label>
      )}
      {children(control, locked)}
      {(error || hint) && (
        <div
          id={`${id}-note`}
          role={error ? "alert" : undefined}
          className={clsx(
            "mt-1 text-left text-xs font-normal whitespace-normal",
            error ? "text-danger" : "text-muted",
          )}
        >
          {error || hint}
        </div>
      )}
    </div>
  );
}

type InputProps = FieldProps & { error?: string } & ComponentProps<"input">;

/** An ordinary input, for a form that is sent as a whole. */
export function Input({ label, bare, hint, readOnly, target, className, error, ...input }: InputProps) {
  return (
    <Field {...{ label, bare, hint, readOnly, target, className, error }}>
      {(control, locked) => <input {...control} readOnly={locked} {...input} />}
    </Field>
  );
}

type LongInputProps = Pick<InputProps, "label" | "hint" | "error"> & ComponentProps<"textarea">;

export function LongInput({ label, hint, error, ...textarea }: LongInputProps) {
  return (
    <Field {...{ label, hint, error }}>
      {(control) => (
        <textarea {...control} className={clsx(control.className, "block py-1.5")} {...textarea} />
      )}
    </Field>
  );
}
