import clsx from "clsx";
import { X } from "lucide-react";
import { use, useRef } from "react";

import { Button, IconButton, NumberField, Quantity, ReadOnlyContext, Table, TextField } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { Refusal, useWords } from "@/lib/words";

import { words } from "./order-words";

export type Order = Schemas["Order-Output"];
type Colourway = Order["colourways"][number];

type Props = { order: Order; onChange: (order: Order) => Promise<void>; readOnly: boolean };
type PartProps = { order: Order; change: (how: (newest: Order) => Partial<Order>) => Promise<void> };

export function OrderEditor({ order, onChange, readOnly }: Props) {
  // Someone who tabs from field to field makes the next change before the last one is back.
  const unanswered = useRef<Order | null>(null);

  async function change(how: (newest: Order) => Partial<Order>) {
    const newest = unanswered.current ?? order;
    const next = { ...newest, ...how(newest) };
    unanswered.current = next;
    try {
      await onChange(next);
    } finally {
      if (unanswered.current === next) unanswered.current = null;
    }
  }

  return (
    <ReadOnlyContext value={readOnly}>
      <div className="space-y-3">
        <Tiers order={order} change={change} />
        {(!readOnly || order.colourways.length > 0) && <Colourways order={order} change={change} />}
        {!readOnly && <SplitRemedies order={order} change={change} />}
      </div>
    </ReadOnlyContext>
  );
}

function useGarments() {
  const t = useWords(words);
  return (decimal: string): number => {
    if (Number(decimal) < 1) throw new Refusal(t("atLeastOne"));
    return Number(decimal);
  };
}

function Tiers({ order, change }: PartProps) {
  const t = useWords(words);
  const readOnly = use(ReadOnlyContext);
  const garments = useGarments();
  const put = (index: number, typed: string | null) =>
    change(({ tiers }) => ({ tiers: tiers.toSpliced(index, 1, ...(typed ? [garments(typed)] : [])) }));
  const fields = readOnly ? order.tiers : [...order.tiers, null];

  return (
    <div>
      <div className="flex flex-wrap items-start gap-x-2 gap-y-1.5">
        {fields.map((tier, index) => (
          <div key={index} className="flex items-start">
            {index > 0 && <span className="mr-2 py-1.5 text-muted">{t("or")}</span>}
            <NumberField
              label={index === 0 ? t("quantity") : t("alternative", { number: index + 1 })}
              className="w-32 [&>label]:sr-only"
              mode="whole"
              suffix={t("pieces")}
              placeholder={t(index === 0 ? "quantity" : "another")}
              value={tier}
              onCommit={(typed) => put(index, typed)}
            />
            {tier !== null && order.tiers.length > 1 && !readOnly && (
              <IconButton
                label={t("removeTier", { quantity: tier })}
                icon={X}
                className="mt-0.5"
                onClick={() => change(({ tiers }) => ({ tiers: tiers.filter((each) => each !== tier) }))}
              />
            )}
          </div>
        ))}
      </div>
      {order.tiers.length > 1 && <p className="mt-1 text-xs text-muted">{t("alternatives")}</p>}
    </div>
  );
}

function Colourways({ order, change }: PartProps) {
  const t = useWords(words);
  const readOnly = use(ReadOnlyContext);
  const garments = useGarments();
  const [smallest] = order.tiers;
  const total = totalOf(order.colourways);

  const put = (index: number, values: Partial<Colourway>) =>
    change(({ colourways }) => ({
      colourways: colourways.map((each, at) => (at === index ? { ...each, ...values } : each)),
    }));
  const remove = (name: string) =>
    change(({ colourways }) => ({ colourways: colourways.filter((each) => each.name !== name) }));
  const add = (name: string) =>
    change(({ colourways }) => ({ colourways: [...colourways, { name, quantity: null }] }));

  return (
    <Table label={t("colourways")} className="table-fixed">
      <thead>
        <tr>
          <th className="pl-5!">{t("colour")}</th>
          <th className="figure w-36 pr-4">
            {smallest ? t("outOf", { quantity: smallest }) : t("quantity")}
          </th>
          <td className="w-11 border-b bg-sunken" />
        </tr>
      </thead>
      <tbody>
        {order.colourways.map(({ name, quantity }, index) => (
          <tr key={index}>
            <td>
              <TextField
                bare
                label={t("nameOf", { colour: name })}
                value={name}
                onCommit={(typed) => (typed ? put(index, { name: typed }) : remove(name))}
              />
            </td>
            <td>
              <NumberField
                bare
                label={t("quantityOf", { colour: name })}
                mode="whole"
                suffix={t("pieces")}
                placeholder={t("howMany")}
                readOnly={order.colourways.length === 1 && quantity === smallest}
                value={quantity}
                onCommit={(typed) => put(index, { quantity: typed ? garments(typed) : null })}
              />
            </td>
            <td className="p-0!">
              {!readOnly && (
                <IconButton
                  label={t("removeColour", { colour: name })}
                  icon={X}
                  onClick={() => remove(name)}
                />
              )}
            </td>
          </tr>
        ))}
        {!readOnly && (
          <tr>
            <td colSpan={3}>
              <TextField
                bare
                label={t("addColour")}
                placeholder={`+ ${t("addColour")}`}
                value=""
                onCommit={(name) => name && add(name)}
              />
            </td>
          </tr>
        )}
      </tbody>
      {order.colourways.length > 1 && (
        <tfoot>
          <tr>
            <td className="pl-5!">{t("total")}</td>
            <td className={clsx("figure pr-4", total !== smallest && "text-danger")}>
              <Quantity value={total} />
              <span className="ml-3 text-xs font-normal text-muted">{t("pieces")}</span>
            </td>
            <td />
          </tr>
        </tfoot>
      )}
    </Table>
  );
}

function SplitRemedies({ order: { tiers, colourways }, change }: PartProps) {
  const t = useWords(words);
  const [smallest, next = Infinity] = tiers;
  const total = totalOf(colourways);
  const allCounted = colourways.length > 0 && colourways.every((each) => each.quantity !== null);
  if (allCounted && total === smallest) return null;
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {smallest && colourways.length > 1 && smallest >= colourways.length && (
        <Button small data-answer onClick={() => change(splitEvenly)}>
          {t("splitEvenly")}
        </Button>
      )}
      {allCounted && total < next && (
        <Button small onClick={() => change((newest) => ({ tiers: newest.tiers.toSpliced(0, 1, total) }))}>
          {t("takeTotal", { quantity: total })}
        </Button>
      )}
    </div>
  );
}

function totalOf(colourways: Colourway[]): number {
  return colourways.reduce((sum, { quantity }) => sum + (quantity ?? 0), 0);
}

function splitEvenly({ tiers, colourways }: Order): Partial<Order> {
  const garments = Math.min(...tiers);
  const each = Math.floor(garments / colourways.length);
  const leftOver = garments % colourways.length;
  return {
    colourways: colourways.map(({ name }, index) => ({ name, quantity: each + (index < leftOver ? 1 : 0) })),
  };
}
