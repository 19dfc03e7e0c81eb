"use client";

import { useWords } from "@/lib/words";

import { EditableTable } from "../_parts/editable-table";
import { FigureFields } from "../_parts/figures";
import { useOwnCurrency, type ValuesOf } from "../_parts/queries";
import { words as bookWords } from "../_parts/words";
import { words } from "./words";

const BASES = ["piece", "dozen", "colour", "order", "materials", "price"] as const;

const isShare = (basis: unknown) => basis === "materials" || basis === "price";

export default function OverheadsPage() {
  const t = useWords({ ...bookWords, ...words });
  const currency = useOwnCurrency();
  return (
    <>
      <EditableTable<ValuesOf<"overheads">>
        table="overheads"
        title={t("overheads")}
        hint={t("hint")}
        empty={t("empty")}
        addLabel={t("add")}
        blank={{ basis: "order", currency }}
        nameOf={({ name }) => name}
        columns={({ basis }, isNew) => [
          { name: "name", label: t("name"), kind: "text", width: "w-1/3" },
          {
            name: "basis",
            label: t("basis"),
            kind: "choice",
            // An amount of 0.50 must not turn into 50%.
            options: BASES.filter((each) => isNew || isShare(each) === isShare(basis)).map((value) => ({
              value,
              label: t(value),
            })),
            clears: (chosen) => (isShare(chosen) === isShare(basis) ? {} : { amount: null }),
          },
          { name: "amount", label: t("amount"), kind: isShare(basis) ? "percent" : "decimal", width: "w-36" },
          { name: "currency", label: t("currency"), kind: "currency", hidden: isShare(basis) },
          { name: "fob_charges", label: t("fobCharges"), kind: "flag", hint: t("fobChargesHint") },
        ]}
      />
      <FigureFields
        title={t("finance")}
        hint={t("financeHint")}
        columns={[
          { name: "annual_rate", label: t("annualRate"), kind: "percent", optional: true },
          { name: "days", label: t("daysOut"), kind: "whole", suffix: t("days"), optional: true },
          { name: "bank_charges", label: t("bankCharges"), kind: "percent", optional: true },
        ]}
      />
    </>
  );
}
