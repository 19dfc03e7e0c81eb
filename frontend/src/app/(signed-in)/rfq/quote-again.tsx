import { Repeat } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";

import { Button, FormDialog, Input, LongInput, NumberField } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { cardHref, rfqHref } from "@/lib/routes";
import { useWords } from "@/lib/words";

import { words } from "./words";

type Props = { itemId: string; spec: Schemas["ItemSpec"]; small?: boolean };

export function QuoteAgain({ small, ...item }: Props) {
  const t = useWords(words);
  const [asking, setAsking] = useState(false);
  if (useMe().roles.every((role) => role === "admin")) return null;
  return (
    <>
      <Button
        small={small}
        variant={small ? "plain" : "primary"}
        icon={Repeat}
        onClick={() => setAsking(true)}
      >
        {t("quoteAgain")}
      </Button>
      {asking && <Asking {...item} onClose={() => setAsking(false)} />}
    </>
  );
}

function Asking({ itemId, spec, onClose }: Props & { onClose: () => void }) {
  const t = useWords(words);
  const router = useRouter();
  const [quantity, setQuantity] = useState(spec.order.tiers[0] ?? 0);
  const [season, setSeason] = useState(spec.season ?? "");
  const [note, setNote] = useState("");

  async function start() {
    const params = { path: { item_id: itemId } };
    const { card_id, rfq_id } = await unwrap(
      api.POST("/items/{item_id}/repeats", { params, body: { quantity, season, note } }),
    );
    router.push(card_id ? cardHref(card_id) : rfqHref(rfq_id ?? ""));
  }

  return (
    <FormDialog
      title={t("quoteAgain")}
      description={t("quoteAgainMeans")}
      submitLabel={t("startRfq")}
      onSubmit={start}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <NumberField
          required
          mode="whole"
          label={t("quantity")}
          value={quantity}
          onCommit={(typed) => setQuantity(Number(typed))}
        />
        <Input
          label={t("season")}
          maxLength={100}
          value={season}
          onChange={({ target }) => setSeason(target.value)}
        />
      </div>
      <LongInput
        label={t("whatChanges")}
        rows={3}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
    </FormDialog>
  );
}
