import clsx from "clsx";
import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";

import { useSourceText } from "@/cards/shared/sourced";
import { IconButton, Money, NumberField, Percent, Table } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { UsualPrice } from "./history";
import { type Item, labelOf, needs, type PartProps, targetOf, type Tier } from "./quote";
import { words } from "./words";

type Props = PartProps & { item: Item };
type RowProps = {
  label: string;
  hint?: string;
  className?: string;
  tiers: Tier[];
  children: (tier: Tier) => ReactNode;
};

const ORDER_CHARGES = ["freight", "destination"] as const;

/** A column for each tier, read downward from cost to total. Tiers are alternatives, so nothing adds across. */
export function TierTable(props: Props) {
  const t = useWords(words);
  const { word } = useWording();
  const { item, draft } = props;
  const { tiers } = item;
  const { currency, incoterm, domestic } = draft.terms;
  const charges = ORDER_CHARGES.filter((charge) => needs(draft.terms, charge));
  return (
    <Table label={t("pricesOf", { style: labelOf(item) })}>
      <thead>
        <tr>
          <th className="whitespace-normal">{t(tiers.length > 1 ? "alternatives" : "quantity")}</th>
          {tiers.map((tier, index) => (
            <th key={tier.id} scope="col" className="figure text-sm font-semibold text-ink">
              {index > 0 && <span className="text-xs font-normal text-muted">{t("or")} </span>}
              {t("pieces", { quantity: tier.id })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <Row tiers={tiers} label={t("cost")}>
          {(tier) => <Money value={tier.cost.unit_cost} currency={draft.cost_currency} />}
        </Row>
        {charges.map((charge) => (
          <Row key={charge} tiers={tiers} label={word("field", charge)} hint={t("forOrder")}>
            {(tier) => (
              <>
                <TierFigure {...props} tier={tier} name={charge} />
                {charge === "freight" && <Load tier={tier} />}
              </>
            )}
          </Row>
        ))}
        <Steps tiers={tiers} currency={currency} />
        <Row
          tiers={tiers}
          label={t("price", { incoterm })}
          className="bg-accent-soft *:font-semibold *:text-ink"
        >
          {({ price }) => <Money value={price?.unit_price ?? null} currency={currency} />}
        </Row>
        {(!props.readOnly || tiers.some((tier) => tier.override.value)) && (
          <Row tiers={tiers} label={t("override")}>
            {(tier) => <TierFigure {...props} tier={tier} name="override" />}
          </Row>
        )}
        <Row tiers={tiers} label={t("achievedMargin")}>
          {(tier) => <AchievedMargin {...props} tier={tier} />}
        </Row>
        <Row tiers={tiers} label={t("total")}>
          {({ price }) => <Money value={price?.total ?? null} currency={currency} />}
        </Row>
        {domestic && (
          <Row tiers={tiers} label={t("totalWithVat")}>
            {({ price }) => <Money value={price?.total_with_vat ?? null} currency={currency} />}
          </Row>
        )}
        {item.target_price && (
          <Row tiers={tiers} label={t("target")}>
            {(tier) => <Target item={item} tier={tier} />}
          </Row>
        )}
        <Row tiers={tiers} label={t("usualPrice")} hint={t("usualPriceMeans")}>
          {(tier) => <UsualPrice tier={tier} currency={draft.cost_currency} />}
        </Row>
      </tbody>
    </Table>
  );
}

function Row({ label, hint, className, tiers, children }: RowProps) {
  return (
    <tr className={className}>
      <th scope="row" className="font-normal text-muted">
        {label}
        {hint && <span className="block text-xs">{hint}</span>}
      </th>
      {tiers.map((tier) => (
        <td key={tier.id} className="figure">
          {children(tier)}
        </td>
      ))}
    </tr>
  );
}

function Steps({ tiers, currency }: { tiers: Tier[]; currency: string }) {
  const t = useWords(words);
  const steps = tiers.find((tier) => tier.price)?.price?.steps ?? [];
  if (steps.length === 0) return null;
  return (
    <>
      <Row tiers={tiers} label={t("price", { incoterm: "FOB" })} className="border-0">
        {({ price }) => <Money value={price?.fob_price ?? null} currency={currency} />}
      </Row>
      {steps.map(({ kind }, index) => (
        <Row key={kind} tiers={tiers} label={t(`step_${kind}`)} className="border-0 text-xs *:pt-0">
          {({ price }) => <Money value={price?.steps[index]?.amount ?? null} currency={currency} />}
        </Row>
      ))}
    </>
  );
}

function TierFigure({
  item,
  tier,
  name,
  draft,
  readOnly,
  edit,
}: Props & { tier: Tier; name: "override" | "freight" | "destination" }) {
  const t = useWords(words);
  const { word } = useWording();
  const source = useSourceText()(tier[name]);
  const isPrice = name === "override";
  const names = { style: labelOf(item), quantity: tier.id };
  const missing = ORDER_CHARGES.find((charge) => needs(draft.terms, charge) && tier[charge].value === null);
  const set = (value: string | null) =>
    edit({ op: "set_tier", item_id: item.id, quantity: tier.id, [name]: value });
  return (
    <div
      data-target={name === (missing ?? "override") ? targetOf(item, tier) : undefined}
      title={source}
      className="-mr-1 flex flex-row-reverse items-start gap-0.5 py-0.5"
    >
      <NumberField
        className={clsx(
          "shrink-0 whitespace-normal [&_label]:sr-only",
          (tier[name].value ?? "").length > 5 ? "w-36" : "w-26",
        )}
        label={t("figureOfTier", { figure: isPrice ? t("override") : word("field", name), ...names })}
        suffix={isPrice ? draft.terms.currency : draft.cost_currency}
        value={tier[name].value}
        digits={tier[name].settled_by ? undefined : 2}
        onCommit={set}
      />
      {isPrice && tier.override.value && !readOnly && (
        <IconButton
          icon={Undo2}
          className="mt-0.5"
          label={t("backToMargin", names)}
          onClick={() => set(null)}
        />
      )}
    </div>
  );
}

function Load({ tier: { shipment } }: { tier: Tier }) {
  const t = useWords(words);
  const { format } = useWording();
  if (!shipment) return null;
  const [m3, kg] = [format.number(shipment.m3, 2), format.number(shipment.kg, 0)];
  return (
    <Remark>
      <p>{t("load", { count: shipment.cartons, m3, kg })}</p>
      {shipment.at_minimum && <p>{t("atMinimum")}</p>}
    </Remark>
  );
}

function AchievedMargin({ tier: { price, override }, draft }: Props & { tier: Tier }) {
  const t = useWords(words);
  const { format } = useWording();
  if (!price) return <Percent value={null} />;
  const thin = Number(price.achieved_margin) < Number(draft.margin_floor);
  return (
    <>
      <span className={clsx(thin && "font-medium text-danger")}>
        <Percent value={price.achieved_margin} />
      </span>
      {override.value && Number(price.cost_to_cut) > 0 && (
        <Remark>
          <p>{t("breakEven", { price: format.money(price.break_even, price.currency) })}</p>
          <p>{t("costToCut", { amount: format.money(price.cost_to_cut, draft.cost_currency) })}</p>
        </Remark>
      )}
    </>
  );
}

function Target({ item, tier: { price } }: { item: Item; tier: Tier }) {
  const t = useWords(words);
  const { format } = useWording();
  const { target_price: target, target_currency: currency } = item;
  if (!target) return null;
  if (!currency) return format.number(target);
  const gap = price?.currency === currency ? Number(price.unit_price) / Number(target) - 1 : null;
  return (
    <>
      <Money value={target} currency={currency} />
      {gap !== null && (
        <Remark>{gap > 0 ? t("overTarget", { percent: format.percent(gap) }) : t("meetsTarget")}</Remark>
      )}
    </>
  );
}

function Remark({ children }: { children: ReactNode }) {
  return <div className="ml-auto max-w-36 text-xs whitespace-normal text-muted">{children}</div>;
}
