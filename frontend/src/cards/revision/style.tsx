import { ChevronRight, Undo2, X } from "lucide-react";

import { type CardViewProps, FindingNotes } from "@/cards";
import { OrderEditor } from "@/cards/shared/order-editor";
import {
  Button,
  Checkbox,
  Facts,
  FileDrop,
  FileLink,
  IconButton,
  Money,
  NumberField,
  Section,
  Select,
  TextArea,
  TextField,
} from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useFormat, useWords } from "@/lib/words";

import { Levers, Margin, type StyleChange } from "./levers";
import { words } from "./words";

type Props = CardViewProps<"revision"> & { style: StyleChange };
type Change = Omit<Schemas["ChangeStyle"], "op" | "id">;

export function Style(props: Props) {
  const { style, draft, readOnly, edit } = props;
  const t = useWords(words);
  const format = useFormat();
  const { id, offer, forecast } = style;
  const { currency } = draft.terms;
  const change = (values: Change) => edit({ op: "change_style", id, ...values });
  const quoted = style.quoted[offer.quantity];
  const undo = style.is_changed && !readOnly && (
    <Button small variant="quiet" icon={Undo2} onClick={() => edit({ op: "keep_as_quoted", id })}>
      {t("keepAsQuoted")}
    </Button>
  );
  return (
    <Section
      title={style.label}
      hint={!style.is_changed && t("unchanged")}
      actions={undo}
      target={id}
      className="rounded-lg border p-4 pt-3"
    >
      <div className="space-y-4">
        <div className="grid grid-cols-2 gap-3 @lg:grid-cols-3">
          <Select
            label={t("quantity")}
            options={offer.order.tiers.map((tier) => ({ value: String(tier), label: format.number(tier) }))}
            value={String(offer.quantity)}
            onCommit={(tier) => change({ quantity: Number(tier) })}
          />
          <NumberField
            label={t("target")}
            suffix={currency}
            value={style.target}
            onCommit={(target) => change({ target })}
          />
          <NumberField
            label={t("priceToOffer")}
            suffix={currency}
            placeholder={forecast ? format.amount(forecast.price, currency) : undefined}
            value={offer.prices[offer.quantity] ?? null}
            onCommit={(price) => change({ price })}
          />
        </div>
        <Facts
          facts={[
            [t("quoted"), quoted && <Money value={quoted.price} currency={draft.quoted_terms.currency} />],
            [t("nowOffered"), forecast && <Money value={forecast.price} currency={currency} />],
            [t("margin"), forecast && <Margin value={forecast.margin} floor={draft.margin_floor} />],
            [
              t("marginAtTarget"),
              forecast?.margin_at_target && (
                <Margin value={forecast.margin_at_target} floor={draft.margin_floor} />
              ),
            ],
            [t("breakEven"), forecast && <Money value={forecast.break_even} currency={currency} />],
            [
              t("costToCut"),
              style.basis && Number(forecast?.cost_to_cut) > 0 && (
                <Money value={forecast?.cost_to_cut ?? null} currency={style.basis.sheet.currency} />
              ),
            ],
          ]}
        />
        {!forecast && !style.problem && <p className="text-xs text-muted">{t("pricedLater")}</p>}
        <FindingNotes target={id} />
        {!readOnly && <Levers {...props} />}
        <Specification {...props} change={change} />
      </div>
    </Section>
  );
}

function Specification({ style, readOnly, change }: Props & { change: (values: Change) => Promise<void> }) {
  const t = useWords(words);
  const { files, alternative } = style;
  const reworks = (["bom", "cost"] as const).map((value) => ({ value, label: t(`rework_${value}`) }));
  return (
    <details className="group" open={alternative !== null || style.rework !== null || undefined}>
      <summary className="flex w-fit items-center gap-1 font-medium text-muted group-open:mb-3 hover:text-ink">
        <ChevronRight className="size-3.5 transition group-open:rotate-90" />
        {t("specification")}
      </summary>
      <div className="space-y-3">
        <OrderEditor order={style.offer.order} readOnly={readOnly} onChange={(order) => change({ order })} />
        {files.map((file) => (
          <div key={file.sha256} className="flex items-center gap-1">
            <FileLink file={file} />
            {!readOnly && (
              <IconButton
                icon={X}
                label={t("removeFile", { name: file.name })}
                onClick={() => change({ files: files.filter((each) => each !== file) })}
              />
            )}
          </div>
        ))}
        <FileDrop label={t("addPack")} onUploaded={(added) => change({ files: [...files, ...added] })} />
        <Select
          label={t("rework")}
          none={t("onlyWhatIsStale")}
          options={reworks}
          value={style.rework}
          onCommit={(rework: "bom" | "cost" | null) => change({ rework })}
        />
        {(style.rework === "bom" || style.notes) && (
          <TextArea
            label={t("notes")}
            hint={t("notesHint")}
            rows={2}
            value={style.notes}
            onCommit={(notes) => change({ notes })}
          />
        )}
        <Checkbox
          label={t("beside")}
          checked={alternative !== null}
          onCommit={(beside) => change({ alternative: beside ? "" : null })}
        />
        {alternative !== null && (
          <TextField
            label={t("alternativeName")}
            value={alternative}
            onCommit={(name) => change({ alternative: name })}
          />
        )}
      </div>
    </details>
  );
}
