"use client";

import { useKinds } from "@/cards/shared/vocabulary";
import { useWording, useWords } from "@/lib/words";

import { EditableTable } from "../_parts/editable-table";
import { FigureFields } from "../_parts/figures";
import type { ValuesOf } from "../_parts/queries";
import { words } from "./words";

export default function AllowancesPage() {
  const t = useWords(words);
  const { word } = useWording();
  const kinds = useKinds();
  return (
    <div className="max-w-3xl space-y-8">
      <FigureFields
        title={t("defects")}
        hint={t("defectsHint")}
        columns={[{ name: "defect", label: t("defect"), kind: "percent", optional: true }]}
      />
      <EditableTable<ValuesOf<"waste">>
        table="waste"
        title={t("waste")}
        hint={t("wasteHint")}
        empty={t("empty")}
        addLabel={t("add")}
        blank={{}}
        nameOf={({ kind }) => word("material", kind)}
        columns={() => [
          { name: "kind", label: t("kind"), kind: "choice", options: kinds },
          { name: "waste", label: t("waste"), kind: "percent" },
        ]}
      />
    </div>
  );
}
