"use client";

import { useMemo } from "react";

import { useWording, useWords } from "@/lib/words";

import { EditableTable } from "../_parts/editable-table";
import { today, type ValuesOf } from "../_parts/queries";
import { words as bookWords } from "../_parts/words";
import { countries } from "./countries";
import { words } from "./words";

const MODES = ["air", "lcl", "fcl"] as const;
const BASES = ["CIF", "FOB"].map((value) => ({ value, label: value }));

export default function DeliveryPage() {
  const t = useWords({ ...bookWords, ...words });
  const { language } = useWording();
  const options = useMemo(() => countries(language), [language]);
  const country = {
    name: "country",
    label: t("country"),
    kind: "choice",
    options,
    width: "min-w-32",
  } as const;
  const modes = MODES.map((value) => ({ value, label: t(value) }));
  const charge = { kind: "decimal", optional: true, hint: t("perShipment") } as const;
  return (
    <>
      <EditableTable<ValuesOf<"freight">>
        table="freight"
        title={t("zones")}
        hint={t("zonesHint")}
        empty={t("noZones")}
        addLabel={t("addZone")}
        blank={{ mode: "lcl", currency: "USD" }}
        nameOf={({ place }) => place}
        columns={() => [
          { name: "place", label: t("place"), kind: "text", width: "min-w-32" },
          country,
          { name: "mode", label: t("mode"), kind: "choice", options: modes, width: "min-w-44" },
          { name: "rate", label: t("rate"), kind: "decimal", width: "min-w-24" },
          { name: "currency", label: t("currency"), kind: "currency" },
          { name: "minimum", label: t("minimum"), ...charge },
          { name: "container_m3", label: t("container"), kind: "decimal", suffix: "m³", optional: true },
          { name: "destination", label: t("destination"), ...charge },
          { name: "insurance", label: t("insurance"), kind: "percent", optional: true },
        ]}
      />
      <EditableTable<ValuesOf<"duty">>
        table="duty"
        title={t("duties")}
        hint={t("dutiesHint")}
        empty={t("noDuties")}
        addLabel={t("addDuty")}
        blank={{ valid_from: today() }}
        nameOf={(duty) => `${duty.hs_code} ${duty.country}`}
        columns={() => [
          { name: "hs_code", label: t("hsCode"), kind: "text", hint: t("hsCodeHint") },
          country,
          { name: "rate", label: t("duty"), kind: "percent", width: "w-28" },
          { name: "base", label: t("base"), kind: "choice", options: BASES },
          { name: "import_tax", label: t("importTax"), kind: "percent", optional: true, width: "w-28" },
          { name: "valid_from", label: t("validFrom"), kind: "date" },
        ]}
      />
    </>
  );
}
