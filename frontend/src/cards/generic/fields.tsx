import { Trash2 } from "lucide-react";
import { use, useState } from "react";

import {
  Button,
  Checkbox,
  DateField,
  FormDialog,
  IconButton,
  NumberField,
  ReadOnlyContext,
  Section,
  Select,
  Table,
  TextArea,
  TextField,
} from "@/kit";
import { useWording, useWords } from "@/lib/words";

import type { Values } from "../contract";
import { isFigure, isScalar, type Property } from "./schema";
import { words } from "./words";

const LONGEST_LINE = 500;

/** `update` is given the field's newest value, and returns the next. */
type Change = (name: string, update: (newest: unknown) => unknown) => unknown;

function useLabel() {
  const { has, word } = useWording();
  return ({ name, schema }: Property) => (!has(`field.${name}`) && schema.title) || word("field", name);
}

export function Fields({
  properties,
  values,
  onChange,
}: {
  properties: Property[];
  values: Values;
  onChange: Change;
}) {
  const label = useLabel();
  const groups = properties.filter((property) => !property.item && property.columns.some(isScalar));
  const lists = properties.filter(
    (property) => property.item && (isScalar(property.item) || property.columns.some(isScalar)),
  );
  return (
    <>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-3 empty:hidden">
        {properties.filter(isScalar).map((property) => (
          <Scalar
            key={property.name}
            property={property}
            label={label(property)}
            value={values[property.name]}
            onCommit={(value) => onChange(property.name, () => value)}
          />
        ))}
      </div>
      {groups.map((group) => (
        <Section key={group.name} title={label(group)} target={group.name}>
          <Fields
            properties={group.columns}
            values={(values[group.name] ?? {}) as Values}
            onChange={(name, update) =>
              onChange(group.name, (newest) => ({
                ...(newest as Values),
                [name]: update((newest as Values | null)?.[name]),
              }))
            }
          />
        </Section>
      ))}
      {lists.map((list) => (
        <List
          key={list.name}
          list={list}
          rows={(values[list.name] ?? []) as unknown[]}
          onChange={(update) => onChange(list.name, (newest) => update((newest ?? []) as unknown[]))}
        />
      ))}
    </>
  );
}

type ScalarProps = {
  property: Property;
  label: string;
  value: unknown;
  bare?: boolean;
  onCommit: (value: unknown) => unknown;
};

function Scalar({ property, label, value, bare, onCommit }: ScalarProps) {
  const { word } = useWording();
  const { name, schema, nullable } = property;
  const field = {
    label,
    bare,
    onCommit,
    target: bare ? undefined : name,
    hint: bare ? undefined : schema.description,
  };
  const text = value === null || value === undefined ? null : String(value);

  if (schema.type === "boolean")
    return <Checkbox {...field} className="self-end py-1.5" checked={value === true} />;
  if (schema.enum) {
    const options = schema.enum.map((each) => ({ value: each, label: word(name, each) }));
    return nullable ? (
      <Select {...field} value={text} options={options} none="–" />
    ) : (
      <Select {...field} value={text} options={options} />
    );
  }
  if (isFigure(property))
    return <NumberField {...field} value={text} mode={schema.type === "integer" ? "whole" : "decimal"} />;
  if (schema.format === "date") return <DateField {...field} value={text} />;
  const commitText = (typed: string) => onCommit(typed || (nullable ? null : ""));
  if (!bare && ((schema.maxLength ?? 0) > LONGEST_LINE || text?.includes("\n"))) {
    return <TextArea {...field} className="col-span-full" value={text} onCommit={commitText} />;
  }
  return <TextField {...field} value={text} onCommit={commitText} />;
}

type ListProps = {
  list: Property;
  rows: unknown[];
  onChange: (update: (newest: unknown[]) => unknown[]) => unknown;
};

/** A list of plain values is a table of one column. */
function List({ list, rows, onChange }: ListProps) {
  const t = useWords(words);
  const label = useLabel();
  const readOnly = use(ReadOnlyContext);
  const [adding, setAdding] = useState(false);
  const single = list.item && isScalar(list.item) ? list.item : null;
  const columns = single ? [single] : list.columns.filter(isScalar);
  const cells = (row: unknown) => (single ? { [single.name]: row } : (row as Values));
  const rowOf = (values: Values) => (single ? values[single.name] : values);
  const setCell = (index: number, name: string, value: unknown) =>
    onChange((newest) => newest.with(index, rowOf({ ...cells(newest[index]), [name]: value })));

  const addButton = (
    <Button small onClick={() => setAdding(true)}>
      {t("addRow")}
    </Button>
  );
  return (
    <Section title={label(list)} target={list.name} actions={!readOnly && addButton}>
      <Table label={label(list)}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.name} className={isFigure(column) ? "figure pr-4" : "pl-4"}>
                {label(column)}
              </th>
            ))}
            {!readOnly && <td className="w-0 border-b bg-sunken" />}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} data-target={cells(row).id}>
              {columns.map((column) => (
                <td key={column.name} className="min-w-28">
                  <Scalar
                    bare
                    property={column}
                    label={t("cell", { column: label(column), row: index + 1 })}
                    value={cells(row)[column.name]}
                    onCommit={(value) => setCell(index, column.name, value)}
                  />
                </td>
              ))}
              {!readOnly && (
                <td>
                  <IconButton
                    label={t("removeRow", { row: index + 1 })}
                    icon={Trash2}
                    onClick={() => onChange((newest) => newest.toSpliced(index, 1))}
                  />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      {adding && (
        <ValuesDialog
          title={t("addRow")}
          properties={columns}
          onSubmit={(values) => onChange((newest) => [...newest, rowOf(values)])}
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  );
}

type ValuesDialogProps = {
  title: string;
  properties: Property[];
  onSubmit: (values: Values) => unknown;
  onClose: () => void;
};

export function ValuesDialog({ title, properties, onSubmit, onClose }: ValuesDialogProps) {
  const defaults = properties.map(({ name, schema }) => [
    name,
    schema.default ?? (schema.type === "boolean" ? false : undefined),
  ]);
  const [values, setValues] = useState<Values>(Object.fromEntries(defaults));
  return (
    <FormDialog title={title} submitLabel={title} onSubmit={() => onSubmit(values)} onClose={onClose}>
      <Fields
        properties={properties}
        values={values}
        onChange={(name, update) => setValues((now) => ({ ...now, [name]: update(now[name]) }))}
      />
    </FormDialog>
  );
}
