import { useState } from "react";

import { Evidence, usePlaceName } from "@/cards/bom/evidence";
import { Dialog, Money, Quantity, Table } from "@/kit";
import type { FileRef, Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

export function BomTable({ lines, files }: { lines: Schemas["BomLine"][]; files: FileRef[] }) {
  const t = useWords(words);
  const { word } = useWording();
  return (
    <Table label="BOM">
      <thead>
        <tr>
          <th>{t("material")}</th>
          <th className="max-sm:hidden">{t("kind")}</th>
          <th className="figure">{t("perGarment")}</th>
          <th>{t("source")}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.id}>
            <th scope="row">
              {line.component}
              <p className="text-xs font-normal text-muted">
                {[
                  line.description,
                  ...[line.code, line.colour].filter((fact) => !line.description.includes(fact ?? "")),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
            </th>
            <td className="text-muted max-sm:hidden">{word("material", line.kind)}</td>
            <td className="figure">
              <Quantity value={line.consumption} unit={line.unit} />
            </td>
            <td className="text-xs sm:min-w-36 text-muted">
              <Source line={line} files={files} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Source({ line, files }: { line: Schemas["BomLine"]; files: FileRef[] }) {
  const t = useWords(words);
  const { say } = useWording();
  const placeName = usePlaceName();
  const [opened, setOpened] = useState(false);
  const places = [line.provenance, line.measured_on].filter((place) => place != null);
  return (
    <>
      {places[0] && (
        <button type="button" className="link" onClick={() => setOpened(true)}>
          {placeName(places[0])}
        </button>
      )}
      {line.consumption_basis && <p>{say(line.consumption_basis)}</p>}
      {line.settled_by && <p>{t("settledBy", { name: line.settled_by })}</p>}
      {opened && (
        <Dialog wide title={line.component} onClose={() => setOpened(false)}>
          {places.map((place, index) => (
            <Evidence key={index} provenance={place} files={files} />
          ))}
        </Dialog>
      )}
    </>
  );
}

export function CostTable({
  cost: { tiers, currency },
}: {
  cost: Pick<Schemas["ItemCost"], "tiers" | "currency">;
}) {
  const t = useWords(words);
  const { word } = useWording();
  const parts = new Set(
    tiers.flatMap((tier) => Object.keys(tier.parts).filter((part) => Number(tier.parts[part]) > 0)),
  );
  const figures = (of: (tier: Schemas["CostedTier"]) => string | undefined) =>
    tiers.map((tier) => (
      <td key={tier.quantity} className="figure">
        <Money value={of(tier) ?? null} currency={currency} />
      </td>
    ));
  return (
    <Table label={t("costPerGarment")}>
      <thead>
        <tr>
          <th>{t("costPerGarment")}</th>
          {tiers.map(({ quantity }) => (
            <th key={quantity} className="figure">
              {t("garments", { count: quantity })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...parts].map((part) => (
          <tr key={part}>
            <th scope="row" className="font-normal">
              {word("part", part)}
            </th>
            {figures((tier) => tier.parts[part])}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("trueCost")}</th>
          {figures((tier) => tier.unit_cost)}
        </tr>
      </tfoot>
    </Table>
  );
}
