import { useQuery } from "@tanstack/react-query";
import { useState } from "react";

import { Button, Dialog, FormDialog, Loaded, Notice, ReadOnlyContext, Section, Table } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useFormat, useWords } from "@/lib/words";

import { type Draft, filled } from "../_parts/columns";
import { useSave } from "../_parts/queries";
import { type Article, ArticleFields, OfferFields } from "./fields";
import { Minimum, type Offer, Price, Validity } from "./offer-cells";
import { words } from "./words";

type Entry = Schemas["ListedEntry"];

export function MaterialDialog({
  id,
  readOnly,
  onClose,
}: {
  id: string;
  readOnly: boolean;
  onClose: () => void;
}) {
  const t = useWords(words);
  const save = useSave();
  const [repricing, setRepricing] = useState<Entry | null>(null);
  const params = { path: { material_id: id } };
  const query = useQuery({
    queryKey: ["book", "material", id],
    queryFn: () => unwrap(api.GET("/book/materials/{material_id}", { params })),
  });
  const retire = (retired: boolean) =>
    save(api.PUT("/book/materials/{material_id}/retired", { params, body: { retired } }));

  function correct(seen: Article, changes: Draft<Article>) {
    const body = { seen, wanted: { ...seen, ...changes } as Article };
    return save(api.PUT("/book/materials/{material_id}", { params, body }));
  }

  if (repricing) return <NewPrice entry={repricing} onClose={() => setRepricing(null)} />;
  const shown = query.data?.entry;
  return (
    <Dialog
      wide
      title={shown?.article.name ?? t("material")}
      description={shown?.supplier ?? undefined}
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ entry, prices }) => (
          <div className="space-y-5">
            {entry.retired_by && <Notice tone="warning">{t("retiredBy", { name: entry.retired_by })}</Notice>}
            <Section
              title={t("prices")}
              actions={
                !readOnly && (
                  <Button variant="primary" onClick={() => setRepricing(entry)}>
                    {t("newPrice")}
                  </Button>
                )
              }
            >
              <History entry={entry} prices={prices} />
            </Section>
            <ReadOnlyContext value={readOnly}>
              <ArticleFields values={entry.article} onChange={(changes) => correct(entry.article, changes)} />
            </ReadOnlyContext>
            {!readOnly && (
              <Button
                variant={entry.retired_by ? "plain" : "danger"}
                onClick={() => retire(!entry.retired_by)}
              >
                {t(entry.retired_by ? "restore" : "retire")}
              </Button>
            )}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

function History({ entry, prices }: Schemas["MaterialHistory"]) {
  const t = useWords(words);
  const format = useFormat();
  return (
    <Table label={t("prices")}>
      <thead>
        <tr>
          <th>{t("priced")}</th>
          <th className="figure">{t("price")}</th>
          <th className="figure">{t("moq")}</th>
          <th className="figure">{t("leadTime")}</th>
          <th>{t("validUntil")}</th>
        </tr>
      </thead>
      <tbody>
        {prices.map(({ id, offer, priced_on, priced_by }) => (
          <tr key={id} className={id === entry.price_id ? undefined : "text-muted"}>
            <td className="whitespace-nowrap">
              {format.date(priced_on)}
              <p className="text-xs text-muted">{priced_by}</p>
            </td>
            <td className="figure">
              <Price offer={offer} />
            </td>
            <td className="figure">
              <Minimum offer={offer} />
            </td>
            <td className="figure">
              {offer.lead_time_days !== null && `${offer.lead_time_days} ${t("days")}`}
            </td>
            <td>
              <Validity offer={offer} expired={id === entry.price_id && entry.expired} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function NewPrice({ entry, onClose }: { entry: Entry; onClose: () => void }) {
  const t = useWords(words);
  const save = useSave();
  const [offer, setOffer] = useState<Draft<Offer>>({
    ...entry.offer,
    ...(entry.expired && { valid_until: null }),
  });

  function give() {
    const params = { path: { material_id: entry.material_id } };
    const body = { after: entry.price_id, offer: filled(offer) };
    return save(api.POST("/book/materials/{material_id}/prices", { params, body }));
  }

  return (
    <FormDialog
      wide
      title={entry.article.name}
      description={t("newPriceHint")}
      submitLabel={t("save")}
      onSubmit={give}
      onClose={onClose}
    >
      <OfferFields values={offer} onChange={(changes) => setOffer((now) => ({ ...now, ...changes }))} />
    </FormDialog>
  );
}
