import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useState } from "react";

import { Dialog, Loaded, Money, Select, Table } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useFormat, useWords } from "@/lib/words";

import { words } from "./words";

type Compared = Schemas["ComparedRevisions"];
type Quotation = Compared["before"];

const CAUSES = ["quantity", "materials", "labour", "extras", "margin", "terms", "exchange"] as const;

export function Comparison({
  revisions,
  onClose,
}: {
  revisions: Schemas["RevisionView"][];
  onClose: () => void;
}) {
  const t = useWords(words);
  const [against, setAgainst] = useState(revisions.at(-2)?.id ?? "");
  const [revision_id, setRevision] = useState(revisions.at(-1)?.id ?? "");
  const params = { path: { revision_id }, query: { against } };
  const compared = useQuery({
    queryKey: ["comparison", against, revision_id],
    queryFn: () => unwrap(api.GET("/revisions/{revision_id}/comparison", { params })),
  });
  const options = revisions.map(({ id, quotation }) => ({
    value: id,
    label: t("revisionOnly", { revision: quotation.revision }),
  }));
  return (
    <Dialog wide title={t("compare")} onClose={onClose}>
      <div className="mb-4 grid max-w-sm grid-cols-2 gap-3">
        <Select label={t("from")} options={options} value={against} onCommit={setAgainst} />
        <Select label={t("to")} options={options} value={revision_id} onCommit={setRevision} />
      </div>
      <Loaded query={compared}>{(data) => <SideBySide {...data} />}</Loaded>
    </Dialog>
  );
}

function SideBySide({ before, after, tiers }: Compared) {
  const t = useWords(words);
  const format = useFormat();
  const signed = (amount: string) =>
    `${Number(amount) > 0 ? "+" : ""}${format.money(amount, after.currency)}`;
  // A quotation from before Brain has no lead time, and its payment terms are not known either.
  const terms: [label: string, of: (quotation: Quotation) => string][] = [
    [t("terms"), (each) => `${each.incoterm} ${each.named_place}`],
    [
      t("payment"),
      (each) =>
        each.payment_terms ??
        (each.lead_time_days ? t("deposit", { share: format.percent(each.deposit) }) : "–"),
    ],
    [t("leadTime"), (each) => (each.lead_time_days ? format.number(each.lead_time_days) : "–")],
    [t("validUntil"), (each) => format.date(each.valid_until)],
  ];
  return (
    <Table label={t("compare")}>
      <thead>
        <tr>
          <th>{t("style")}</th>
          <th>{t("revisionOnly", { revision: before.revision })}</th>
          <th>{t("revisionOnly", { revision: after.revision })}</th>
          <th className="figure">{t("difference")}</th>
        </tr>
      </thead>
      <tbody>
        {tiers.map((tier, index) => (
          <tr key={index} className="*:align-top">
            <th scope="row">{tier.label}</th>
            <Price tier={tier.before} currency={before.currency} />
            <Price tier={tier.after} currency={after.currency} />
            <td className="figure">
              <span className="font-semibold">
                {tier.difference === null ? "–" : signed(tier.difference)}
              </span>
              {CAUSES.map(
                (cause) =>
                  tier.causes[cause] && (
                    <p key={cause} className="text-xs text-muted">
                      {t(`cause_${cause}`)} <span className="text-ink">{signed(tier.causes[cause])}</span>
                    </p>
                  ),
              )}
            </td>
          </tr>
        ))}
        {terms.map(([label, of]) => (
          <tr key={label}>
            <th scope="row" className="font-normal text-muted">
              {label}
            </th>
            <td>{of(before)}</td>
            <td colSpan={2} className={clsx(of(before) !== of(after) && "font-semibold")}>
              {of(after)}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Price({ tier, currency }: { tier: Compared["tiers"][number]["before"]; currency: string }) {
  const t = useWords(words);
  const format = useFormat();
  const colours = Object.entries(tier?.colours ?? {}).map(
    ([name, count]) => `${name} ${format.number(count)}`,
  );
  return (
    <td>
      <Money value={tier?.unit_price ?? null} currency={currency} />
      {tier && (
        <p className="text-xs text-muted">
          {[t("garments", { count: tier.quantity }), ...colours].join(" · ")}
        </p>
      )}
    </td>
  );
}
