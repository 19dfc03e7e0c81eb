"use client";

import { useWords } from "@/lib/words";
import { LANGUAGES } from "@/shell/language";

import { EditableTable } from "../_parts/editable-table";
import type { ValuesOf } from "../_parts/queries";
import { words as bookWords } from "../_parts/words";
import { words } from "./words";

export default function SuppliersPage() {
  const t = useWords({ ...bookWords, ...words });
  return (
    <EditableTable<ValuesOf<"suppliers">>
      table="suppliers"
      title={t("suppliers")}
      hint={t("hint")}
      empty={t("empty")}
      addLabel={t("add")}
      blank={{ language: "en" }}
      stampLabel={null}
      columns={() => [
        { name: "name", label: t("name"), kind: "text" },
        { name: "domains", label: t("domains"), kind: "list", hint: t("onePerLine"), width: "w-1/4" },
        { name: "email", label: t("email"), kind: "text", optional: true },
        { name: "language", label: t("language"), kind: "choice", options: LANGUAGES, width: "w-36" },
      ]}
    />
  );
}
