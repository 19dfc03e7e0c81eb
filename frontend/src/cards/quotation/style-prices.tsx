import { Fragment } from "react";

import { type CardViewProps, FindingNotes } from "@/cards";
import { Explanation } from "@/cards/shared/explanation";
import { SourcedField } from "@/cards/shared/sourced";
import { Badge, Notice, Section } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { PriceFormula } from "./formula";
import { PastQuotes, PriceDrivers } from "./history";
import { type Item, labelOf, needs, type PartProps, targetOf, titleOf } from "./quote";
import { Shipping } from "./shipping";
import { TierTable } from "./tier-table";
import { words } from "./words";

type Props = PartProps & Pick<CardViewProps<"quotation">, "decide"> & { item: Item };

export function StylePrices({ item, decide, ...part }: Props) {
  const t = useWords(words);
  const { say, format } = useWording();
  const includes = item.includes.map((name) => say({ code: "quote.process", args: { name } }));
  const supplied = item.buyer_supplies.map((name) => say({ code: "quote.component", args: { name } }));
  const { draft } = part;
  const about = [
    item.fabric,
    item.includes.length > 0 && t("includes", { list: format.list(includes) }),
    item.buyer_supplies.length > 0 && t("buyerSupplies", { list: format.list(supplied) }),
    Number(item.charges) > 0 && t("charges", { share: format.percent(item.charges, 2) }),
  ].filter(Boolean);
  const compared = item.tiers.some(({ comparison }) => comparison?.priors);
  const indicative = item.assumptions.length > 0;
  return (
    <Section
      title={titleOf(item)}
      hint={about.join(" · ")}
      actions={indicative && <Badge tone="warning">{t("indicative")}</Badge>}
    >
      <div className="space-y-3">
        {indicative && (
          <Notice>
            {item.assumptions.map((assumption) => (
              <p key={assumption.code}>{say(assumption)}</p>
            ))}
          </Notice>
        )}
        <Shares item={item} {...part} />
        <Shipping item={item} {...part} />
        <div>
          <TierTable item={item} {...part} />
          {item.tiers.map((tier) => (
            <Fragment key={tier.id}>
              <FindingNotes target={targetOf(item, tier)} />
              <PriceDrivers tier={tier} currency={draft.cost_currency} />
            </Fragment>
          ))}
        </div>
        <PriceFormula item={item} draft={draft} />
        <Explanation
          kind="quotation"
          explanation={item.explanation}
          onAsk={compared && draft.can_ask_model && !part.readOnly && (() => decide("explain"))}
        />
        <PastQuotes history={item.history} currency={draft.cost_currency} />
      </div>
    </Section>
  );
}

function Shares({ item, draft, edit }: PartProps & { item: Item }) {
  const t = useWords(words);
  const { word } = useWording();
  const shares = needs(draft.terms, "duty")
    ? (["margin", "commission", "duty"] as const)
    : (["margin", "commission"] as const);
  const asked = shares.find((share) => item[share].value === null) ?? "margin";
  return (
    <div>
      <div className="grid grid-cols-2 gap-3 @md:grid-cols-3">
        {shares.map((share) => (
          <div key={share} data-target={share === asked ? item.id : undefined}>
            <div aria-hidden className="mb-1 text-xs font-medium text-muted">
              {word("field", share)}
            </div>
            <SourcedField
              required
              mode="percent"
              className="[&_label]:sr-only"
              label={t("figureOf", { figure: word("field", share), style: labelOf(item) })}
              figure={item[share]}
              onAccept={() => edit({ op: "set_margin", item_id: item.id, [share]: item[share].value })}
              onCommit={(value) => edit({ op: "set_margin", item_id: item.id, [share]: value })}
            />
          </div>
        ))}
      </div>
      <FindingNotes target={item.id} />
    </div>
  );
}
