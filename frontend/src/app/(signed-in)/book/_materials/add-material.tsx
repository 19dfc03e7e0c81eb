import { useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";

import { FormDialog, Input } from "@/kit";
import { api } from "@/lib/api/client";
import { useWords } from "@/lib/words";

import { type Draft, filled } from "../_parts/columns";
import { rowsQuery, useSave, type ValuesOf } from "../_parts/queries";
import { type Article, ArticleFields, OfferFields } from "./fields";
import type { Offer } from "./offer-cells";
import { words } from "./words";

export function AddMaterial({ onClose }: { onClose: () => void }) {
  const t = useWords(words);
  const save = useSave();
  const listId = useId();
  const suppliers = useQuery(rowsQuery<ValuesOf<"suppliers">>("suppliers")).data ?? [];
  const [article, setArticle] = useState<Draft<Article>>({});
  const [offer, setOffer] = useState<Draft<Offer>>({ moq_policy: "buy_up" });
  const [supplier, setSupplier] = useState("");

  function add() {
    const body = { article: filled(article), offer: filled(offer), supplier: supplier.trim() || null };
    return save(api.POST("/book/materials", { body }));
  }

  return (
    <FormDialog wide title={t("add")} submitLabel={t("save")} onSubmit={add} onClose={onClose}>
      <ArticleFields values={article} onChange={(changes) => setArticle((now) => ({ ...now, ...changes }))} />
      <Input
        label={t("supplier")}
        list={listId}
        value={supplier}
        onChange={(event) => setSupplier(event.target.value)}
      />
      <datalist id={listId}>
        {suppliers.map(({ id, values }) => (
          <option key={id} value={values.name} />
        ))}
      </datalist>
      <OfferFields values={offer} onChange={(changes) => setOffer((now) => ({ ...now, ...changes }))} />
    </FormDialog>
  );
}
