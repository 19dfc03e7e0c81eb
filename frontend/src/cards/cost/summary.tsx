import clsx from "clsx";
import { ChevronRight } from "lucide-react";

import { Percent, Section } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { OrderEditor } from "../shared/order-editor";
import { GarmentCost } from "./garment-cost";
import type { Part, SectionProps, Tier } from "./types";
import { words } from "./words";

// Middle tones, which hold on both the light and the dark ground.
const PART_COLOURS: Record<Part, string> = {
  main_fabric: "bg-[#565fd6]",
  other_fabrics: "bg-[#9aa3f0]",
  trims: "bg-[#2f9e9a]",
  packaging: "bg-[#8fd0c4]",
  moq: "bg-[#d9605a]",
  defect: "bg-[#b57bc4]",
  labour: "bg-[#e0a23c]",
  extras: "bg-[#8a8d9b]",
};

export function Summary(props: SectionProps & { onChoose: (quantity: number) => void }) {
  const t = useWords(words);
  const { format } = useWording();
  const { draft, tier, edit, readOnly, onChoose } = props;
  const colours = draft.order.colourways.map(
    ({ name }) => `${name} ${format.number(tier?.colours[name] ?? 0)}`,
  );
  return (
    <Section title={t("costPerGarment")} hint={t("fobBeforeMargin")}>
      <div role="radiogroup" aria-label={t("quantityShown")} className="flex flex-wrap gap-2">
        {draft.tiers.map((each) => (
          <TierChoice
            key={each.quantity}
            tier={each}
            currency={draft.currency}
            chosen={each === tier}
            alone={draft.tiers.length === 1}
            onChoose={() => onChoose(each.quantity)}
          />
        ))}
      </div>
      {tier?.unit_cost ? <Shares tier={tier} currency={draft.currency} /> : <Progress {...props} />}
      <details className="group mt-3">
        <summary className="flex w-fit items-start gap-1">
          <ChevronRight className="mt-0.5 text-muted transition group-open:rotate-90" />
          <span className="min-w-0 wrap-anywhere">
            <span className="link mr-2">{t(readOnly ? "order" : "changeOrder")}</span>{" "}
            <span className="text-muted">{colours.join(" · ")}</span>
          </span>
        </summary>
        <div data-target="order" className="mt-3">
          <OrderEditor
            order={draft.order}
            readOnly={readOnly}
            onChange={(order) => edit({ op: "set_order", order })}
          />
        </div>
      </details>
    </Section>
  );
}

type ChoiceProps = { tier: Tier; currency: string; chosen: boolean; alone: boolean; onChoose: () => void };

function TierChoice({ tier, currency, chosen, alone, onChoose }: ChoiceProps) {
  const t = useWords(words);
  const { format } = useWording();
  const garments = t("garments", { count: tier.quantity });
  return (
    <label
      className={clsx(
        "relative min-w-36 rounded-lg border px-3 py-2 outline-accent has-focus-visible:outline-2",
        !alone && (chosen ? "border-accent bg-accent-soft" : "hover:bg-sunken"),
      )}
    >
      <input
        type="radio"
        name="tier"
        aria-label={garments}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        checked={chosen}
        onChange={onChoose}
      />
      <span className="block text-xs text-muted">{garments}</span>
      <span
        className={clsx(
          "text-2xl tracking-tight tabular-nums",
          tier.unit_cost ? "font-semibold" : "text-faint",
        )}
      >
        {tier.unit_cost ? format.amount(tier.unit_cost, currency) : "–"}
      </span>{" "}
      <span className="text-muted">{currency}</span>
    </label>
  );
}

function Shares({ tier, currency }: { tier: Tier; currency: string }) {
  const t = useWords(words);
  const { word } = useWording();
  const parts = (Object.keys(PART_COLOURS) as Part[]).filter((part) => Number(tier.shares[part]) > 0);
  return (
    <>
      <div aria-hidden className="mt-3 flex h-2.5 gap-px overflow-hidden rounded-full">
        {parts.map((part) => (
          <div
            key={part}
            title={word("part", part)}
            className={PART_COLOURS[part]}
            style={{ width: `${Number(tier.shares[part]) * 100}%` }}
          />
        ))}
      </div>
      <ul aria-label={t("whereMoneyGoes")} className="mt-2.5 gap-x-10 @2xl:columns-2">
        {parts.map((part) => (
          <li key={part} className="flex break-inside-avoid items-center gap-2 py-0.5">
            <span className={clsx("size-2 shrink-0 rounded-full", PART_COLOURS[part])} />
            <span className="grow">{word("part", part)}</span>
            <GarmentCost value={tier.parts[part]} currency={currency} />
            <span className="figure w-12 shrink-0 text-muted">
              <Percent value={tier.shares[part] ?? null} />
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Progress({ draft, tier }: SectionProps) {
  const t = useWords(words);
  const costed = Object.keys(tier?.lines ?? {}).length;
  return <p className="mt-2 text-muted">{t("noTotalYet", { costed, all: draft.lines.length })}</p>;
}
