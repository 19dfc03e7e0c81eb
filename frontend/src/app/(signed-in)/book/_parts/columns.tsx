import clsx from "clsx";
import type { ReactNode } from "react";

import { Checkbox, CurrencySelect, DateField, NumberField, Select, TextArea, TextField } from "@/kit";

/** A row that is still being filled in. */
export type Draft<Values> = { [Name in keyof Values]?: Values[Name] | null };

/** One field of a row, drawn as a table's cell or as a form's field. */
export type Column<Values> = {
  name: keyof Values & string;
  label: string;
  /** `list` is a list of texts, typed one on a line. */
  kind: "text" | "prose" | "list" | "decimal" | "percent" | "whole" | "date" | "flag" | "currency" | "choice";
  /** Emptied, it is null. An emptied figure or date that is not optional is refused. */
  optional?: boolean;
  hint?: ReactNode;
  suffix?: string;
  options?: readonly { value: string; label: string }[];
  /** The label of the empty choice. */
  none?: string;
  hidden?: boolean;
  /** The fields that lose their meaning when this one takes a value. */
  clears?: (value: unknown) => Draft<Values>;
  /** A class that gives the table's column its width. */
  width?: string;
};

type Props<Values> = { values: Draft<Values>; onChange: (changes: Draft<Values>) => unknown };

export function Control<Values>({
  column,
  values,
  onChange,
  bare,
}: Props<Values> & { column: Column<Values>; bare?: boolean }) {
  const { name, kind, label, optional, suffix, options = [], none } = column;
  const field = { label, bare, hint: bare ? undefined : column.hint };
  const stored: unknown = values[name];
  const value = (stored ?? null) as string | null;
  const onCommit = (given: unknown) =>
    onChange({ ...column.clears?.(given), [name]: given } as Draft<Values>);

  switch (kind) {
    case "text":
      return (
        <TextField {...field} value={value} onCommit={(text) => onCommit(text || (optional ? null : ""))} />
      );
    case "prose":
      return <TextArea {...field} rows={1} value={value} onCommit={onCommit} />;
    case "list": {
      const lines = ((stored ?? []) as string[]).join("\n");
      const split = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);
      return <TextArea {...field} rows={1} value={lines} onCommit={(text) => onCommit(split(text))} />;
    }
    case "date":
      return <DateField {...field} value={value} onCommit={onCommit} />;
    case "flag":
      return <Checkbox {...field} checked={Boolean(stored)} onCommit={onCommit} />;
    case "currency":
      return <CurrencySelect {...field} value={value} onCommit={onCommit} />;
    case "choice":
      return none === undefined ? (
        <Select {...field} {...{ value, options, onCommit }} />
      ) : (
        <Select {...field} {...{ value, options, onCommit, none }} />
      );
    default: {
      const send = (text: string | null) => onCommit(kind === "whole" && text !== null ? Number(text) : text);
      const figure = { ...field, value, suffix, mode: kind, digits: 8, onCommit: send };
      return optional ? <NumberField {...figure} /> : <NumberField {...figure} required />;
    }
  }
}

export function Fields<Values>({
  columns,
  className,
  ...row
}: Props<Values> & { columns: Column<Values>[]; className?: string }) {
  return (
    <div className={clsx("grid grid-cols-2 gap-3", className)}>
      {columns
        .filter((column) => !column.hidden)
        .map((column) => (
          <div key={column.name} className={clsx("min-w-0", isWide(column) && "col-span-full")}>
            <Control column={column} {...row} />
          </div>
        ))}
    </div>
  );
}

export function isWide({ kind, name }: { kind: string; name: string }): boolean {
  return ["prose", "list", "flag"].includes(kind) || ["name", "email"].includes(name);
}

/** Without its empty fields, so that the server names the one that is missing. */
export function filled<Values>(draft: Draft<Values>): Values {
  return Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== null)) as Values;
}
