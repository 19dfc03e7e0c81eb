import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ComponentProps } from "react";

import { Loaded, NumberField, Section } from "@/kit";
import { api } from "@/lib/api/client";
import { useWords } from "@/lib/words";

import { FigureFields } from "../book/_parts/figures";
import {
  pathOf,
  rowsQuery,
  type TableName,
  useOwnCurrency,
  useSave,
  type ValuesOf,
} from "../book/_parts/queries";
import { words } from "./words";

export function Overheads() {
  const t = useWords(words);
  const currency = useOwnCurrency() ?? "";
  return (
    <div className="max-w-3xl space-y-6">
      <Section title={t("perShipment")}>
        <RowFigure<ValuesOf<"overheads">>
          table="overheads"
          name="amount"
          isIt={(row) => row.fob_charges}
          blank={{ name: t("trucking"), basis: "order", amount: "0", currency, fob_charges: true }}
          field={(row) => ({ label: t("trucking"), hint: t("truckingRange"), suffix: row.currency })}
        />
      </Section>
      <FigureFields
        title={t("onMaterials")}
        columns={[
          { name: "defect", label: t("defect"), hint: t("defectRange"), kind: "percent", optional: true },
          {
            name: "bank_charges",
            label: t("bankCharges"),
            hint: t("bankChargesRange"),
            kind: "percent",
            optional: true,
          },
        ]}
      />
      <p className="text-muted">
        {t("otherOverheads")}{" "}
        <Link href="/book/overheads" className="link underline">
          {t("addOverheads")}
        </Link>
      </p>
    </div>
  );
}

export function Margin() {
  const t = useWords(words);
  return (
    <div className="max-w-3xl space-y-6">
      <Section title={t("price")}>
        <RowFigure<ValuesOf<"margins">>
          table="margins"
          name="margin"
          isIt={(row) => !row.client_id && !row.category}
          blank={{ client_id: null, category: null, margin: "0", commission: "0" }}
          field={() => ({ label: t("usualMargin"), hint: t("marginRange"), mode: "percent" })}
        />
      </Section>
      <FigureFields
        title={t("delivery")}
        columns={[
          {
            name: "production_days",
            label: t("production"),
            hint: t("productionRange"),
            kind: "whole",
            suffix: t("days"),
            optional: true,
          },
          { name: "fob_place", label: t("port"), hint: t("portHint"), kind: "text" },
          { name: "vat", label: t("vat"), hint: t("vatHint"), kind: "percent", optional: true },
        ]}
      />
    </div>
  );
}

type Props<Values> = {
  table: TableName;
  name: keyof Values;
  isIt: (row: Values) => boolean;
  /** The row to add where there is none. */
  blank: Values;
  field: (row: Values) => Pick<ComponentProps<typeof NumberField>, "label" | "hint" | "suffix" | "mode">;
};

/** One figure of one row in the price book. */
function RowFigure<Values>({ table, name, isIt, blank, field }: Props<Values>) {
  const save = useSave();
  const query = useQuery(rowsQuery<Values>(table));
  const row = query.data?.find(({ values }) => isIt(values));

  function commit(figure: string) {
    const [path, seen] = [pathOf(table), row?.values as ValuesOf<"waste">];
    const wanted = { ...(row?.values ?? blank), [name]: figure } as unknown as ValuesOf<"waste">;
    if (!row) return save(api.POST(path, { body: wanted }));
    return save(
      api.PUT(`${path}/{row_id}`, { params: { path: { row_id: row.id } }, body: { seen, wanted } }),
    );
  }

  return (
    <Loaded query={query}>
      {() => (
        <div className="rounded-lg border p-4">
          <NumberField
            required
            {...field(row?.values ?? blank)}
            className="max-w-sm"
            value={row ? String(row.values[name]) : null}
            onCommit={commit}
          />
        </div>
      )}
    </Loaded>
  );
}
