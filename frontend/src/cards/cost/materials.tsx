import { Mail, RefreshCw } from "lucide-react";
import { Fragment, useState } from "react";

import { Button, Confidence, Percent, Section, Table, toast } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { useStart } from "../use-start";
import { moveInColumn } from "./column-keys";
import { GarmentCost } from "./garment-cost";
import { MaterialRow } from "./material-row";
import type { Part, SectionProps } from "./types";
import { words } from "./words";

const PARTS: Part[] = ["main_fabric", "other_fabrics", "trims", "packaging"];

export function Materials(props: SectionProps) {
  const t = useWords(words);
  const start = useStart();
  const { card, draft, edit, readOnly, findingsAt } = props;
  const [usualCurrency, setUsualCurrency] = useState(draft.currency);
  const bought = draft.lines.filter((line) => !line.buyer_supplied_by);
  const { rfq_id } = card;
  const wanting = bought.some(
    ({ id, price }) =>
      !price ||
      price.confidence === "LOW" ||
      findingsAt(id).warnings.some(({ message }) => message.code === "cost.price_expired"),
  );

  async function takeNewest() {
    await edit({ op: "take_newest" });
    toast(t("tookNewest"));
  }

  return (
    <Section
      title={t("materials")}
      hint={!readOnly && bought.some((line) => !line.price) && t("typeDown")}
      actions={
        !readOnly && (
          <div className="flex flex-wrap justify-end gap-2">
            {wanting && rfq_id && (
              <Button small icon={Mail} onClick={() => start("request-prices", { rfq_id })}>
                {t("askSuppliers")}
              </Button>
            )}
            <Button small icon={RefreshCw} onClick={takeNewest}>
              {t("takeNewest")}
            </Button>
          </div>
        )
      }
    >
      <div onKeyDown={moveInColumn}>
        <Table label={t("materials")} className="@max-3xl:block">
          <thead className="@max-3xl:hidden">
            <tr>
              <th className="w-full">{t("material")}</th>
              <th className="figure pr-3">{t("consumption")}</th>
              <th className="figure pr-3">
                <span className="inline-flex flex-wrap items-center justify-end gap-x-1">
                  {t("waste")}
                  {bought.some((line) => line.waste.guess) && <Confidence level="LOW" />}
                </span>
              </th>
              <th className="pl-14">{t("price")}</th>
              <th className="figure">{t("perGarment")}</th>
              <th className="figure">{t("share")}</th>
            </tr>
          </thead>
          {PARTS.map((part) => {
            const lines = draft.lines.filter((line) => line.part === part);
            return (
              <Fragment key={part}>
                {lines.length > 0 && <PartTotal {...props} part={part} />}
                {lines.map((line) => (
                  <MaterialRow
                    key={line.id}
                    {...props}
                    line={line}
                    usualCurrency={usualCurrency}
                    onCurrency={setUsualCurrency}
                  />
                ))}
              </Fragment>
            );
          })}
        </Table>
      </div>
    </Section>
  );
}

function PartTotal({ draft, tier, part }: SectionProps & { part: Part }) {
  const { word } = useWording();
  const total = tier?.parts[part];
  return (
    <tbody className="bg-sunken text-xs font-medium text-muted @max-3xl:block">
      <tr className="*:py-1 @max-3xl:flex">
        <th colSpan={4} scope="rowgroup" className="grow">
          {word("part", part)}
        </th>
        <td className="figure">{total && <GarmentCost value={total} currency={draft.currency} />}</td>
        <td className="figure @max-3xl:w-16">{total && <Percent value={tier.shares[part] ?? null} />}</td>
      </tr>
    </tbody>
  );
}
