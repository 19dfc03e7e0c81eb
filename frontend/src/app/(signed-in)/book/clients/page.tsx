"use client";

import { useWords } from "@/lib/words";

import { EditableTable } from "../_parts/editable-table";
import type { ValuesOf } from "../_parts/queries";
import { SheetImport } from "../_sheets/sheet-import";
import { words as bookWords } from "../_parts/words";
import { words } from "./words";

export default function ClientsPage() {
  const t = useWords({ ...bookWords, ...words });
  return (
    <>
      <EditableTable<ValuesOf<"clients">>
        table="clients"
        title={t("clients")}
        hint={t("hint")}
        empty={t("empty")}
        addLabel={t("add")}
        blank={{}}
        stampLabel={t("confirmedBy")}
        columns={() => [
          { name: "name", label: t("name"), kind: "text", width: "w-1/5" },
          { name: "aliases", label: t("aliases"), kind: "list", hint: t("onePerLine") },
          { name: "domains", label: t("domains"), kind: "list", hint: t("onePerLine") },
          { name: "contacts", label: t("contacts"), kind: "list", hint: t("contactsHint") },
          { name: "address", label: t("address"), kind: "prose", width: "w-1/5" },
          { name: "domestic", label: t("domestic"), kind: "flag", hint: t("domesticHint") },
        ]}
      />
      <SheetImport what="clients" title={t("import")} hint={t("importHint")} />
    </>
  );
}
