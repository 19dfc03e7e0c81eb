import { useState } from "react";

import { FormDialog } from "@/kit";
import { api } from "@/lib/api/client";
import { useWords } from "@/lib/words";

import { type Draft, filled } from "../_parts/columns";
import { useSave } from "../_parts/queries";
import { SupplierInput } from "../_parts/supplier-input";
import { type Article, ArticleFields, OfferFields } from "./fields";
import type { Offer } from "./offer-cells";
import { words } from "./words";

export function AddMaterial({ onClose }: { onClose: () => void }) {
  const t = useWords(words);
  const save = useSave();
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
      <SupplierInput
        label={t("supplier")}
        value={supplier}
        onChange={(event) => setSupplier(event.target.value)}
      />
      <OfferFields values={offer} onChange={(changes) => setOffer((now) => ({ ...now, ...changes }))} />
    </FormDialog>
  );
}
