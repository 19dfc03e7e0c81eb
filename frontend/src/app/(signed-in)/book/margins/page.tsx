"use client";

import { useQuery } from "@tanstack/react-query";

import { useCategories } from "@/cards/shared/vocabulary";
import { useWording, useWords } from "@/lib/words";

import { EditableTable } from "../_parts/editable-table";
import { FigureFields } from "../_parts/figures";
import { rowsQuery, type ValuesOf } from "../_parts/queries";
import { words as bookWords } from "../_parts/words";
import { words } from "./words";

export default function MarginsPage() {
  const t = useWords({ ...bookWords, ...words });
  const { word } = useWording();
  const clientRows = useQuery(rowsQuery<ValuesOf<"clients">>("clients")).data ?? [];
  const clients = clientRows.map(({ id, values }) => ({ value: id, label: values.name }));
  const categories = useCategories();
  return (
    <>
      <EditableTable<ValuesOf<"margins">>
        table="margins"
        title={t("rules")}
        hint={t("rulesHint")}
        empty={t("empty")}
        addLabel={t("add")}
        blank={{ commission: "0" }}
        nameOf={({ client_id, category }) =>
          [
            clients.find(({ value }) => value === client_id)?.label ?? t("allClients"),
            category ? word("category", category) : t("allCategories"),
          ].join(", ")
        }
        columns={() => [
          { name: "client_id", label: t("client"), kind: "choice", options: clients, none: t("allClients") },
          {
            name: "category",
            label: t("category"),
            kind: "choice",
            options: categories,
            none: t("allCategories"),
          },
          { name: "margin", label: t("margin"), kind: "percent", width: "w-32" },
          { name: "commission", label: t("commission"), kind: "percent", width: "w-32" },
        ]}
      />
      <FigureFields
        title={t("terms")}
        hint={t("termsHint")}
        columns={[
          { name: "margin_floor", label: t("floor"), kind: "percent" },
          {
            name: "production_days",
            label: t("production"),
            kind: "whole",
            suffix: t("days"),
            optional: true,
          },
          { name: "vat", label: t("vat"), kind: "percent", optional: true },
          { name: "fob_place", label: t("place", { term: "FOB" }), kind: "text" },
          { name: "fca_place", label: t("place", { term: "FCA" }), kind: "text" },
          { name: "exw_place", label: t("place", { term: "EXW" }), kind: "text" },
        ]}
      />
    </>
  );
}
