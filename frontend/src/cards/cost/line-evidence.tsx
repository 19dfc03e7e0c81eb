import { useQuery } from "@tanstack/react-query";

import { versionsQuery } from "@/lib/api/queries";

import { Evidence } from "../bom/evidence";
import type { LineProps } from "./types";

/** The place in the buyer's pack that the line's BOM was read from. */
export function LineEvidence({ line, draft }: LineProps) {
  const { data } = useQuery(versionsQuery(draft.item_id));
  if (!data) return null;
  const version = Number(line.consumption.source?.args.version);
  const bom = data.boms.find(({ number }) => number === version) ?? data.boms.at(-1);
  const read = bom?.lines.find(({ id }) => id === line.id);
  const files = data.specs.flatMap(({ spec }) => spec.files);
  return [read?.provenance, read?.measured_on].map(
    (place, index) => place && <Evidence key={index} provenance={place} files={files} />,
  );
}
