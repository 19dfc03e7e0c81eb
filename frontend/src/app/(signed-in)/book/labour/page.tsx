"use client";

import { useFormat, useWords } from "@/lib/words";

import { EditableTable } from "../_parts/editable-table";
import { FigureFields } from "../_parts/figures";
import type { ValuesOf } from "../_parts/queries";
import { words as bookWords } from "../_parts/words";
import { words } from "./words";

export default function LabourPage() {
  const t = useWords({ ...bookWords, ...words });
  const format = useFormat();
  return (
    <div className="max-w-3xl space-y-8">
      <FigureFields
        title={t("labour")}
        hint={t("hint")}
        columns={[
          { name: "cost_per_minute", label: t("costPerMinute"), kind: "decimal", optional: true },
          { name: "labour_currency", label: t("currency"), kind: "currency" },
          { name: "efficiency", label: t("usual"), kind: "percent", optional: true },
        ]}
      />
      <EditableTable<ValuesOf<"efficiency">>
        table="efficiency"
        title={t("bands")}
        hint={t("bandsHint")}
        empty={t("empty")}
        addLabel={t("add")}
        blank={{}}
        nameOf={(band) => `≥ ${format.number(band.from_quantity)}`}
        columns={() => [
          { name: "from_quantity", label: t("from"), kind: "whole" },
          { name: "efficiency", label: t("efficiency"), kind: "percent" },
        ]}
      />
    </div>
  );
}
