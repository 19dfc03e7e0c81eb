import { ArrowLeftRight } from "lucide-react";
import { use, useState } from "react";

import { Checkbox, IconButton, NumberField, ReadOnlyContext, Section } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useFormat, useWords, type Words } from "@/lib/words";

import { FindingNotes } from "../frame/findings";

const words = {
  title: { en: "Exchange rates", vi: "Tỷ giá", th: "อัตราแลกเปลี่ยน" },
  rate: { en: "{of} for 1 {one}", vi: "Số {of} đổi 1 {one}", th: "จำนวน {of} ต่อ 1 {one}" },
  swap: {
    en: "Give it as {of} for 1 {one}",
    vi: "Nhập theo số {of} đổi 1 {one}",
    th: "ระบุเป็นจำนวน {of} ต่อ 1 {one}",
  },
  setBy: { en: "Set by {name}, {date}", vi: "{name} nhập ngày {date}", th: "กำหนดโดย {name} เมื่อ {date}" },
  keep: {
    en: "Keep as the factory's {currency} rate",
    vi: "Lưu làm tỷ giá {currency} của nhà máy",
    th: "บันทึกเป็นอัตรา {currency} ของโรงงาน",
  },
} satisfies Words;

// Banks quote one of the dearer currency. One that is not listed is taken to lie between these two groups.
const DEAR = ["GBP", "EUR", "CHF", "USD", "CAD", "SGD", "AUD", "NZD"];
const CHEAP = ["THB", "INR", "JPY", "KRW", "KHR", "IDR", "LAK", "VND"];
const INVERSE_DIGITS = 6;

type Props = {
  /** The currency of the cost, which each rate is against. */
  base: string;
  rates: Schemas["NeededRate"][];
  /** The card's `edit`. */
  onEdit: (edit: Schemas["SetRate"]) => Promise<void>;
};

/** A whole section, which draws nothing where no rate is needed. */
export function ExchangeRates({ base, rates, onEdit }: Props) {
  const t = useWords(words);
  if (rates.length === 0) return null;
  return (
    <Section title={t("title")}>
      <ul className="flex flex-wrap gap-x-10 gap-y-4">
        {rates.map((needed) => (
          <Rate key={needed.id} base={base} needed={needed} onEdit={onEdit} />
        ))}
      </ul>
    </Section>
  );
}

function Rate({ base, needed, onEdit }: Omit<Props, "rates"> & { needed: Schemas["NeededRate"] }) {
  const t = useWords(words);
  const format = useFormat();
  const readOnly = use(ReadOnlyContext);
  const [chosen, setChosen] = useState<string | null>(null);
  const { id, rate, typed, keep } = needed;
  const one = chosen ?? rate?.one ?? (cheapness(id) < cheapness(base) ? id : base);
  const of = one === base ? id : base;
  const shown = rate && (rate.one === one ? rate.equals : inverse(rate.equals));
  return (
    <li data-target={`rate:${id}`} className="w-72 max-w-full">
      <div className="flex items-start gap-2">
        <span className="leading-8 font-medium whitespace-nowrap">1 {one} =</span>
        <NumberField
          key={one}
          required
          label={t("rate", { one, of })}
          className="w-40 [&>label]:sr-only"
          value={shown}
          digits={12}
          suffix={of}
          onCommit={(equals) => onEdit({ op: "set_rate", rate: { one, equals, of }, keep: !typed || keep })}
        />
        {!readOnly && (
          <IconButton
            label={t("swap", { one: of, of: one })}
            icon={ArrowLeftRight}
            className="mt-0.5"
            onClick={() => setChosen(of)}
          />
        )}
      </div>
      {rate && (
        <p className="mt-1 text-xs text-muted">
          {t("setBy", { name: rate.set_by, date: format.date(rate.as_of) })}
        </p>
      )}
      {rate && typed && (
        <Checkbox
          label={t("keep", { currency: id })}
          className="mt-1"
          checked={keep}
          onCommit={(checked) =>
            onEdit({
              op: "set_rate",
              rate: { one: rate.one, equals: rate.equals, of: rate.of },
              keep: checked,
            })
          }
        />
      )}
      <FindingNotes target={`rate:${id}`} />
    </li>
  );
}

function cheapness(currency: string): number {
  return DEAR.includes(currency) ? DEAR.indexOf(currency) : DEAR.length + CHEAP.indexOf(currency) + 1;
}

/** Only to be read: the stored rate stays as it was quoted until someone types over it. */
function inverse(equals: string): string {
  const options = { maximumSignificantDigits: INVERSE_DIGITS, useGrouping: false };
  return (1 / Number(equals)).toLocaleString("en", options);
}
