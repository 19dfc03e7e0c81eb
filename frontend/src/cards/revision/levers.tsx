import clsx from "clsx";

import type { CardViewProps } from "@/cards";
import { Badge, Button, Money, Percent, Table } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

type Props = CardViewProps<"revision">;
export type StyleChange = Props["draft"]["styles"][number];

export function Margin({ value, floor }: { value: string; floor: string }) {
  return (
    <span className={clsx(Number(value) < Number(floor) && "font-medium text-danger")}>
      <Percent value={value} digits={2} />
    </span>
  );
}

export function Levers({ style, draft, edit }: Props & { style: StyleChange }) {
  const t = useWords(words);
  const { say } = useWording();
  const { currency } = draft.terms;
  if (style.levers.length === 0) return null;
  return (
    <Table label={t("levers")}>
      <thead>
        <tr>
          <th>{t("levers")}</th>
          <th className="figure">{t("saving")}</th>
          <th className="figure">{t("price")}</th>
          <th className="figure">{t("margin")}</th>
          <th>
            <span className="sr-only">{t("apply")}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {style.levers.map(({ id, label, saving, forecast }) => (
          <tr key={id}>
            <th scope="row" className="min-w-40 font-normal whitespace-normal">
              {say(label)}{" "}
              {id !== "target" && Number(forecast.price) <= Number(style.target) && (
                <Badge tone="success">{t("reachesTarget")}</Badge>
              )}
            </th>
            <td className="figure">
              <Money value={saving} currency={currency} />
            </td>
            <td className="figure font-medium">
              <Money value={forecast.price} currency={currency} />
            </td>
            <td className="figure">
              <Margin value={forecast.margin} floor={draft.margin_floor} />
            </td>
            <td className="text-right">
              <Button
                small
                aria-label={`${t("apply")}: ${say(label)}`}
                once
                onClick={() => edit({ op: "pull_lever", id: style.id, lever: id })}
              >
                {t("apply")}
              </Button>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
