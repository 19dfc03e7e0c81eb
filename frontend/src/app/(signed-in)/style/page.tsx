"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";

import { Loaded, Money, Page, Section, Table } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { rfqQuery } from "@/lib/api/queries";
import type { Schemas } from "@/lib/api/types";
import { clientHref, rfqHref, useRecordId } from "@/lib/routes";
import { useFormat, useWords } from "@/lib/words";

import { BomTable } from "../rfq/item-tables";
import { QuoteAgain } from "../rfq/quote-again";
import { Spec } from "../rfq/spec";
import { StageBadge } from "../rfq/stage";
import { Versions } from "../rfq/versions";
import { words } from "./words";

type Asking = Schemas["StyleAsking"];

export default function StylePage() {
  const style_id = useRecordId();
  const query = useQuery({
    queryKey: ["rfq", "style", style_id],
    queryFn: () => unwrap(api.GET("/styles/{style_id}", { params: { path: { style_id } } })),
  });
  return <Loaded query={query}>{(style) => <Style {...style} />}</Loaded>;
}

function Style({ client, client_id, askings }: Schemas["StyleView"]) {
  const t = useWords(words);
  const [newest] = askings;
  const title = [newest?.spec.style_ref, newest?.spec.description].filter(Boolean).join(" ");
  const withBom = askings.find(({ has_bom }) => has_bom);
  const clientLink = (
    <Link href={clientHref(client_id)} className="link">
      {client}
    </Link>
  );
  return (
    <Page
      title={title || t("style")}
      hint={clientLink}
      actions={newest && <QuoteAgain itemId={newest.item_id} spec={newest.spec} />}
    >
      <div className="max-w-4xl space-y-8 border-t pt-5">
        {newest && <Spec spec={newest.spec} />}
        <Section title={t("askings")}>
          <Askings askings={askings} />
        </Section>
        {withBom && <NewestBom asking={withBom} />}
      </div>
    </Page>
  );
}

function Askings({ askings }: { askings: Asking[] }) {
  const t = useWords(words);
  const format = useFormat();
  return (
    <Table label={t("askings")}>
      <thead>
        <tr>
          <th>RFQ</th>
          <th>{t("stage")}</th>
          <th>{t("prices")}</th>
        </tr>
      </thead>
      <tbody>
        {askings.map(({ item_id, rfq_id, rfq_number, asked_at, spec, stage, outcome, quotes }) => (
          <tr key={item_id} className="*:align-top">
            <th scope="row">
              <Link href={rfqHref(rfq_id)} prefetch={false} className="link">
                RFQ {rfq_number}
              </Link>
              <p className="text-xs font-normal text-muted">
                {[format.date(asked_at), spec.season].filter(Boolean).join(" · ")}
              </p>
            </th>
            <td>
              <StageBadge stage={stage === "declined" ? stage : (outcome ?? stage)} />
            </td>
            <td className="space-y-1">
              {quotes.toReversed().map(({ number, revision, delivery, currency, tiers }) => (
                <div key={revision}>
                  {tiers.map(({ quantity, unit_price }) => (
                    <p key={quantity}>
                      <span className="font-medium">
                        <Money value={unit_price} currency={currency} extraDigits={2} />
                      </span>{" "}
                      {t("at", { quantity })}
                    </p>
                  ))}
                  <p className="text-xs text-muted">{t("quote", { number, revision, delivery })}</p>
                </div>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function NewestBom({ asking }: { asking: Asking }) {
  const t = useWords(words);
  return (
    <Loaded query={useQuery(rfqQuery(asking.rfq_id))}>
      {({ items }) =>
        items
          .filter(({ id, bom }) => id === asking.item_id && bom.length > 0)
          .map((item) => (
            <Section key={item.id} title="BOM" hint={t("fromRfq", { number: String(asking.rfq_number) })}>
              <div className="space-y-3">
                <BomTable lines={item.bom} files={item.spec.files} />
                <Versions item={item} />
              </div>
            </Section>
          ))
      }
    </Loaded>
  );
}
