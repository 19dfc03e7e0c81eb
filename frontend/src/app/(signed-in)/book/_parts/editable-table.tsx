import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Plus, Trash2 } from "lucide-react";
import { use, useState } from "react";

import { Button, FormDialog, IconButton, Loaded, ReadOnlyContext, SearchBox, Section, Table } from "@/kit";
import { api } from "@/lib/api/client";
import { useFormat, useWords } from "@/lib/words";

import { type Column, Control, type Draft, Fields, filled, isWide } from "./columns";
import { pathOf, type Row, rowsQuery, type TableName, useSave } from "./queries";
import { words } from "./words";

const PAGE_SIZE = 25;
const FEW_ROWS = 8;

type Props<Values> = {
  table: TableName;
  title: string;
  hint: string;
  /** What to do while there is no row. */
  empty: string;
  addLabel: string;
  blank: Draft<Values>;
  /** The same columns in the same order for every row. `isNew` is true in the form that adds one. */
  columns: (values: Draft<Values>, isNew: boolean) => Column<Values>[];
  /** Names a row for its Remove button. Without it, rows cannot be removed. */
  nameOf?: (values: Values) => string;
  /** The heading over who set each row. Null leaves that out. */
  stampLabel?: string | null;
};

export function EditableTable<Values>(props: Props<Values>) {
  const { table, title, hint, empty, addLabel, columns } = props;
  const t = useWords(words);
  const readOnly = use(ReadOnlyContext);
  const query = useQuery(rowsQuery<Values>(table));
  const [adding, setAdding] = useState(false);
  const [sought, setSought] = useState("");
  const [most, setMost] = useState(PAGE_SIZE);

  const found = (query.data ?? []).filter((row) => matches(textOf(row.values, columns), sought));
  const actions = (
    <>
      {(sought || (query.data?.length ?? 0) > FEW_ROWS) && (
        <SearchBox label={t("search")} className="w-44" value={sought} onChange={setSought} />
      )}
      {!readOnly && (
        <Button icon={Plus} onClick={() => setAdding(true)}>
          {addLabel}
        </Button>
      )}
    </>
  );
  return (
    <Section {...{ title, hint, actions }}>
      <Loaded query={query}>
        {(all) =>
          found.length > 0 ? (
            <Rows {...props} rows={found.slice(0, most)} />
          ) : (
            <p className="rounded-lg border border-dashed p-6 text-center text-balance text-muted">
              {all.length > 0 ? t("nothingFound") : empty}
            </p>
          )
        }
      </Loaded>
      {found.length > most && (
        <Button className="mt-3" onClick={() => setMost(most + PAGE_SIZE)}>
          {t("more")}
        </Button>
      )}
      {adding && <AddDialog {...props} onClose={() => setAdding(false)} />}
    </Section>
  );
}

/** On a phone each row becomes a block of labelled fields. */
function Rows<Values>({ rows, ...props }: Props<Values> & { rows: Row<Values>[] }) {
  const t = useWords(words);
  const format = useFormat();
  const save = useSave();
  const { table, title, blank, columns, stampLabel = t("setBy") } = props;
  const nameOf = use(ReadOnlyContext) ? undefined : props.nameOf;
  const [removing, setRemoving] = useState<Row<Values> | null>(null);
  const path = `${pathOf(table)}/{row_id}` as const;
  const params = (row: Row<Values>) => ({ path: { row_id: row.id } });

  function change(row: Row<Values>, changes: Draft<Values>) {
    const body = { seen: row.values, wanted: { ...row.values, ...changes } };
    return save(api.PUT(path, { params: params(row), body: body as never }));
  }

  return (
    <>
      <Table label={title} className="max-md:block [&_textarea]:resize-none max-md:[&_.bare]:border-line!">
        <thead className="max-md:hidden">
          <tr>
            {columns(blank, false).map(({ name, label, kind, width }) => (
              <th
                key={name}
                className={clsx("px-4", width, ["decimal", "percent", "whole"].includes(kind) && "figure")}
              >
                {label}
              </th>
            ))}
            {stampLabel && <th>{stampLabel}</th>}
            {nameOf && <th className="w-0" />}
          </tr>
        </thead>
        <tbody className="max-md:block">
          {rows.map((row) => (
            <tr key={row.id} className="grid-cols-2 items-end gap-x-2 max-md:grid max-md:p-2">
              {columns(row.values, false).map((column) => (
                <td
                  key={column.name}
                  className={clsx(
                    "px-2 max-md:px-0",
                    isWide(column) && "col-span-full",
                    column.hidden && "max-md:hidden",
                    column.kind === "flag" && "items-center max-md:flex md:px-4",
                  )}
                >
                  <span aria-hidden className="block px-2 text-xs text-muted md:hidden">
                    {column.label}
                  </span>
                  {!column.hidden && (
                    <Control bare column={column} values={row.values} onChange={(to) => change(row, to)} />
                  )}
                </td>
              ))}
              {stampLabel && (
                <td className="col-start-1 text-xs text-muted">
                  <span className="md:hidden">{stampLabel} </span>
                  {row.stamp?.by ?? "–"}
                  {row.stamp?.on && (
                    <span className="block whitespace-nowrap">{format.date(row.stamp.on)}</span>
                  )}
                </td>
              )}
              {nameOf && (
                <td className="py-0.5 text-right">
                  <IconButton
                    icon={Trash2}
                    label={t("removeRow", { name: nameOf(row.values) })}
                    onClick={() => setRemoving(row)}
                  />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      {removing && nameOf && (
        <FormDialog
          title={t("removeRow", { name: nameOf(removing.values) })}
          description={t("removeHint")}
          submitLabel={t("remove")}
          onSubmit={() => save(api.DELETE(path, { params: params(removing) }))}
          onClose={() => setRemoving(null)}
        />
      )}
    </>
  );
}

function AddDialog<Values>({
  table,
  addLabel,
  blank,
  columns,
  onClose,
}: Props<Values> & { onClose: () => void }) {
  const t = useWords(words);
  const save = useSave();
  const [draft, setDraft] = useState(blank);
  return (
    <FormDialog
      title={addLabel}
      submitLabel={t("add")}
      onSubmit={() => save(api.POST(pathOf(table), { body: filled(draft) as never }))}
      onClose={onClose}
    >
      <Fields
        columns={columns(draft, true)}
        values={draft}
        onChange={(changes) => setDraft((now) => ({ ...now, ...changes }))}
      />
    </FormDialog>
  );
}

function textOf<Values>(values: Values, columns: Props<Values>["columns"]): string {
  const shown = ({ name, options }: Column<Values>) =>
    options?.find((option) => option.value === values[name])?.label ?? values[name];
  return columns(values as Draft<Values>, false)
    .map(shown)
    .join(" ");
}

function matches(text: string, sought: string): boolean {
  const fold = (each: string) =>
    each
      .toLowerCase()
      .normalize("NFD")
      .replace(/[\u0300-\u036f.]/g, "")
      .replaceAll("đ", "d");
  const folded = fold(text);
  return fold(sought)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}
