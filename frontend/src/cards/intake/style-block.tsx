import { ChevronRight, CircleHelp, Trash2 } from "lucide-react";
import { useState } from "react";

import { CurrencySelect, IconButton, NumberField, TextField } from "@/kit";
import type { Message, Schemas } from "@/lib/api/types";
import { Refusal, useWording, useWords } from "@/lib/words";

import { type Order, OrderEditor } from "../shared/order-editor";
import { words } from "./words";

type Props = {
  style: Schemas["StyleRequest"];
  name: string;
  questions: Message[];
  folded: boolean;
  readOnly: boolean;
  onChange: (values: Schemas["EditedStyle"]) => Promise<void>;
  onRemove?: () => Promise<void>;
};

export function StyleBlock({ style, name, questions, folded, readOnly, onChange, onRemove }: Props) {
  const t = useWords(words);
  const { say } = useWording();
  const [startsOpen] = useState(!folded);
  const colourways = Object.entries(style.colours).map(([name, count]) => ({
    name,
    quantity: count || null,
  }));

  async function setOrder({ tiers, colourways }: Order) {
    const names = colourways.map((each) => each.name.toLowerCase());
    const twice = colourways.find((each, index) => names.indexOf(each.name.toLowerCase()) < index);
    if (twice) throw new Refusal(say({ code: "order.colour_twice", args: { colour: twice.name } }));
    const wholeOrder = colourways.length === 1 && tiers.length > 0 ? Math.min(...tiers) : null;
    const colours = Object.fromEntries(colourways.map((each) => [each.name, wholeOrder ?? each.quantity]));
    await onChange({ quantities: tiers, colours });
  }

  return (
    <div role="group" aria-label={name} className="p-1.5">
      <div className="flex items-start gap-1">
        <TextField
          bare
          label={t("refOf", { style: name })}
          placeholder={t("ref")}
          className="w-32 shrink-0 font-semibold"
          value={style.style_ref}
          onCommit={(style_ref) => onChange({ style_ref })}
        />
        <TextField
          bare
          label={t("descriptionOf", { style: name })}
          placeholder={t("description")}
          className="grow"
          value={style.description}
          onCommit={(description) => onChange({ description })}
        />
        {onRemove && !readOnly && (
          <IconButton
            label={t("remove", { style: name })}
            icon={Trash2}
            className="mt-0.5"
            once
            onClick={() => onRemove()}
          />
        )}
      </div>
      <details open={startsOpen} className="group px-2 pb-1">
        <summary className="flex gap-1 rounded py-0.5 wrap-anywhere text-muted hover:text-ink">
          <ChevronRight className="mt-0.5 -ml-1 transition group-open:rotate-90" />
          <Summary style={style} />
        </summary>
        <div className="space-y-3 pt-2 pb-1">
          <OrderEditor
            order={{ tiers: style.quantities, colourways }}
            onChange={setOrder}
            readOnly={readOnly}
          />
          <div className="flex items-start gap-2">
            <span className="mr-auto py-1.5 text-muted">{t("targetPrice")}</span>
            <NumberField
              label={t("targetOf", { style: name })}
              className="w-28 [&>label]:sr-only"
              placeholder={t("notGiven")}
              value={style.target_price}
              onCommit={(target_price) => onChange({ target_price })}
            />
            <CurrencySelect
              label={t("currencyOf", { style: name })}
              className="w-20 [&>label]:sr-only"
              none="–"
              value={style.currency}
              onCommit={(currency) => onChange({ currency })}
            />
          </div>
        </div>
      </details>
      {questions.map((question, index) => (
        <p key={index} className="flex gap-1 px-1 pb-1 text-xs text-warning">
          <CircleHelp className="mt-0.5 size-3.5" />
          {t("askedNext", { question: say(question) })}
        </p>
      ))}
    </div>
  );
}

function Summary({ style: { quantities, colours, target_price, currency } }: Pick<Props, "style">) {
  const t = useWords(words);
  const { format } = useWording();
  const tiers = quantities.map((quantity) => format.number(quantity)).join(` ${t("or")} `);
  const split = Object.entries(colours).map(([name, count]) =>
    count ? `${name} ${format.number(count)}` : name,
  );
  const price =
    target_price && (currency ? format.money(target_price, currency, 2) : format.number(target_price));
  const parts = [
    tiers ? t("pieces", { quantities: tiers }) : t("noQuantity"),
    split.join(", "),
    price && t("target", { price }),
  ];
  return <span>{parts.filter(Boolean).join(" · ")}</span>;
}
