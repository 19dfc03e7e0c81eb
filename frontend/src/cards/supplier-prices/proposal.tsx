import clsx from "clsx";
import { Check } from "lucide-react";

import { type CardViewProps, FindingNotes } from "@/cards";
import { Button, CurrencySelect, DateField, Money, NumberField, Select, TextField } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { type PurchaseUnit, useKinds, usePurchaseUnits } from "../shared/vocabulary";
import { words } from "./words";

type Props = CardViewProps<"supplier_prices"> & { proposal: Schemas["Proposal"] };
type Change = Omit<Schemas["SetProposal"], "op" | "id">;

export function Proposal(props: Props) {
  const { proposal, readOnly, edit } = props;
  const { id, quote, dropped } = proposal;
  const t = useWords(words);
  const { say } = useWording();
  return (
    <li data-target={id} className="space-y-2 p-3">
      <div className="flex items-start justify-between gap-3">
        <blockquote
          className={clsx("min-w-0 border-l-2 pl-2 wrap-anywhere", dropped && "text-faint line-through")}
        >
          {quote.words}
          <p className="text-xs text-muted">{say(quote.source)}</p>
        </blockquote>
        {!readOnly && (
          <Button small variant="quiet" onClick={() => edit({ op: "drop_proposal", id, dropped: !dropped })}>
            {t(dropped ? "restore" : "drop")}
          </Button>
        )}
      </div>
      {!dropped && <Fields {...props} />}
      <FindingNotes target={id} />
      {!dropped && !readOnly && proposal.amount && proposal.doubts.length > 0 && (
        <Button small icon={Check} onClick={() => edit({ op: "confirm_proposal", id })}>
          {t("confirm")}
        </Button>
      )}
    </li>
  );
}

function Fields({ proposal, edit }: Props) {
  const t = useWords(words);
  const kinds = useKinds();
  const units = usePurchaseUnits();
  const { word, format } = useWording();
  const set = (change: Change) => edit({ op: "set_proposal", id: proposal.id, ...change });
  const target = proposal.options.find(({ id }) => id === proposal.target_id);
  const old = target?.old;
  const kept = old?.per === proposal.per ? old : null;
  const options = proposal.options.map(({ id, request_id, article }) => {
    const name = [article.code, article.name, article.description].filter(Boolean).join(" · ");
    return { value: id, label: t(request_id ? "asked" : "inBook", { name }) };
  });
  return (
    <div className="grid grid-cols-2 gap-2 @md:grid-cols-3">
      <Select
        className={target ? "col-span-2" : "@max-md:col-span-2"}
        label={t("material")}
        none={t("newMaterial")}
        options={options}
        value={proposal.target_id}
        onCommit={(target_id: string | null) => set({ target_id })}
      />
      {target ? (
        <div className="@max-md:col-span-2">
          <p className="text-xs text-muted">{t("old")}</p>
          <p className="mt-2">
            {old ? (
              <>
                <Money value={old.amount} currency={old.currency} extraDigits={2} />/{word("unit", old.per)}
              </>
            ) : (
              "–"
            )}
          </p>
        </div>
      ) : (
        <>
          <TextField label={t("name")} value={proposal.article.name} onCommit={(name) => set({ name })} />
          <Select
            label={t("kind")}
            options={kinds}
            value={proposal.article.kind}
            onCommit={(kind) => set({ kind })}
          />
        </>
      )}
      <NumberField
        label={t("amount")}
        hint={
          proposal.change && `${Number(proposal.change) > 0 ? "+" : ""}${format.percent(proposal.change, 1)}`
        }
        value={proposal.amount}
        onCommit={(amount) => set({ amount })}
      />
      <CurrencySelect
        label={t("currency")}
        none={t("choose")}
        value={proposal.currency}
        onCommit={(currency: string | null) => set({ currency })}
      />
      <Select
        label={t("per")}
        none={t("choose")}
        options={units}
        value={proposal.per}
        onCommit={(per: PurchaseUnit | null) => set({ per })}
      />
      <NumberField
        label={t("moq")}
        suffix={proposal.per ? word("unit", proposal.per) : undefined}
        value={proposal.moq ?? kept?.moq ?? null}
        onCommit={(moq) => set({ moq })}
      />
      <NumberField
        mode="whole"
        label={t("leadTime")}
        value={proposal.lead_time_days ?? kept?.lead_time_days ?? null}
        onCommit={(days) => set({ lead_time_days: days === null ? null : Number(days) })}
      />
      <DateField
        label={t("validUntil")}
        value={proposal.valid_until}
        onCommit={(valid_until) => set({ valid_until })}
      />
    </div>
  );
}
