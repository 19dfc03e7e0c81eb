import { type ReactNode, useState } from "react";

import { addressLine, Badge, Button } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useFormat, useWording, useWords } from "@/lib/words";

import { words } from "./words";

export type Entry = Schemas["ClientEntry"] | Schemas["QuotationEntry"];

const PAGE_SIZE = 50;
const TONES = { new: "success", changed: "accent", known: "neutral" } as const;

function LongList<Item>({ items, children }: { items: Item[]; children: (item: Item) => ReactNode }) {
  const t = useWords(words);
  const [most, setMost] = useState(PAGE_SIZE);
  if (items.length === 0) return null;
  return (
    <>
      <ul className="divide-y rounded-lg border wrap-anywhere">
        {items.slice(0, most).map((item, index) => (
          <li key={index} className="px-3 py-2">
            {children(item)}
          </li>
        ))}
      </ul>
      {items.length > most && <Button onClick={() => setMost(most * 4)}>{t("more")}</Button>}
    </>
  );
}

export function Problems({ reading: { problems, notes } }: { reading: Schemas["SheetReading"] }) {
  const t = useWords(words);
  const { say } = useWording();
  return (
    <>
      {problems.length > 0 && (
        <h3 className="font-semibold text-danger">{t("problems", { count: problems.length })}</h3>
      )}
      <LongList items={problems}>
        {({ sheet, row, message }) => (
          <>
            <span className="mr-2 font-medium">
              {[sheet, `${t("row")} ${row}`].filter(Boolean).join(", ")}
            </span>
            {say(message)}
          </>
        )}
      </LongList>
      <LongList items={notes}>{(note) => <span className="text-muted">{say(note)}</span>}</LongList>
    </>
  );
}

export function Entries({ entries }: { entries: Entry[] }) {
  const t = useWords(words);
  const rank = (entry: Entry) => (entry.like ? 0 : entry.status === "known" ? 2 : 1);
  return (
    <LongList items={entries.toSorted((one, other) => rank(one) - rank(other))}>
      {(entry) => (
        <div className="flex items-start justify-between gap-3">
          <div className="min-w-0">
            {"quotation" in entry ? <Quotation {...entry} /> : <Client {...entry} />}
            {entry.like && <p className="text-xs text-warning">{t("like", { name: entry.like })}</p>}
          </div>
          <Badge tone={TONES[entry.status]}>{t(entry.status)}</Badge>
        </div>
      )}
    </LongList>
  );
}

function Client({ name, aliases, domains, contacts, address, domestic, status }: Schemas["ClientEntry"]) {
  const t = useWords(words);
  const market = domestic ? t("domestic") : status === "new" && t("export");
  return (
    <>
      <p className="font-medium">{name}</p>
      <p className="text-muted">
        {[market, ...aliases, ...domains, ...contacts.map(addressLine), address].filter(Boolean).join(" · ")}
      </p>
    </>
  );
}

function Quotation({ client, client_id, quotation }: Schemas["QuotationEntry"]) {
  const t = useWords(words);
  const format = useFormat();
  const { number, quoted_on, incoterm, named_place, currency, lines } = quotation;
  const money = (amount: string) => format.money(amount, currency, 2);
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2">
        <span className="font-medium">{client}</span>
        {!client_id && <Badge tone="accent">{t("newClient")}</Badge>}
        <span className="text-muted">
          {[number, format.date(quoted_on), `${incoterm} ${named_place}`].filter(Boolean).join(" · ")}
        </span>
      </p>
      {lines.map(({ style_ref, description, prices, unit_cost, outcome }, index) => (
        <p key={index}>
          {[
            [style_ref, description].filter(Boolean).join(" "),
            ...Object.entries(prices).map(([quantity, price]) =>
              t("tier", { quantity: Number(quantity), price: money(price) }),
            ),
            unit_cost && t("cost", { cost: money(unit_cost) }),
            outcome && t(outcome),
          ]
            .filter(Boolean)
            .join(" · ")}
        </p>
      ))}
    </>
  );
}
