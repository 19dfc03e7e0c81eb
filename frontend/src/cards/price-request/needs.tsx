import clsx from "clsx";
import { Plus, X } from "lucide-react";
import { useState } from "react";

import { type CardViewProps, FindingNotes } from "@/cards";
import { Badge, Button, Checkbox, IconButton, Quantity, Section, Table, TextField } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { SupplierPicker } from "../shared/supplier-picker";
import { words } from "./words";

type Props = CardViewProps<"price_request">;

const FOLDED_ROW = "@max-2xl:grid @max-2xl:grid-cols-[auto_1fr_auto] @max-2xl:items-start";

export function Needs(props: Props) {
  const { draft, readOnly, edit } = props;
  const t = useWords(words);
  const [picking, setPicking] = useState(false);
  const unplaced = draft.needs.filter((need) => !need.dropped && need.suppliers.length === 0);
  const askRest = unplaced.length > 1 && !readOnly && (
    <Button small onClick={() => setPicking(true)}>
      {t("askRest")}
    </Button>
  );
  return (
    <Section title={t("needs")} hint={t("discreet")} actions={askRest}>
      <Table label={t("needs")} className="@max-2xl:block">
        <thead className="@max-2xl:hidden">
          <tr>
            <th className="w-8" />
            <th>{t("material")}</th>
            <th className="w-2/5 min-w-48">{t("told")}</th>
            <th className="figure">{t("about")}</th>
            <th className="min-w-40">{t("ask")}</th>
          </tr>
        </thead>
        <tbody className="@max-2xl:block">
          {draft.needs.map((need) => (
            <NeedRow key={need.id} {...props} need={need} />
          ))}
        </tbody>
      </Table>
      {picking && (
        <SupplierPicker
          onPick={(supplier) => edit({ op: "ask_supplier", supplier })}
          onClose={() => setPicking(false)}
        />
      )}
    </Section>
  );
}

function NeedRow({ need, readOnly, edit }: Props & { need: Schemas["Need"] }) {
  const t = useWords(words);
  const [picking, setPicking] = useState(false);
  const { id, article } = need;
  const { name } = article;
  const changeSuppliers = (change: (names: string[]) => string[]) =>
    edit(({ needs }) => ({
      op: "set_need",
      id,
      suppliers: change(needs.find((each) => each.id === id)?.suppliers ?? []),
    }));
  return (
    <tr data-target={id} className={clsx(FOLDED_ROW, need.dropped && "text-faint")}>
      <td className="row-span-3 @max-2xl:pt-2!">
        <Checkbox
          bare
          label={t("askFor", { name })}
          checked={!need.dropped}
          onCommit={(asked) => edit({ op: "set_need", id, dropped: !asked })}
        />
      </td>
      <td className="col-span-2 wrap-anywhere">
        <p className="font-medium">
          {name} {need.expired && <Badge tone="warning">{t("expired")}</Badge>}
        </p>
        <p className="text-xs text-muted">
          {[article.description, ...need.styles].filter(Boolean).join(" · ")}
        </p>
        <FindingNotes target={id} />
      </td>
      <td>
        <TextField
          bare
          label={t("toldOf", { name })}
          readOnly={need.dropped}
          value={need.specification}
          onCommit={(specification) => edit({ op: "set_need", id, specification })}
        />
      </td>
      <td className="figure">
        <Quantity value={need.quantity} unit={need.unit} />
      </td>
      <td className="col-span-2">
        <div className={clsx("flex flex-wrap items-center gap-1", need.dropped && "invisible")}>
          {need.suppliers.map((supplier) => (
            <span
              key={supplier}
              className={clsx("flex items-center rounded-md bg-sunken pl-2", readOnly && "pr-2")}
            >
              {supplier}
              {!readOnly && (
                <IconButton
                  label={t("remove", { name: supplier })}
                  icon={X}
                  onClick={() => changeSuppliers((names) => names.filter((each) => each !== supplier))}
                />
              )}
            </span>
          ))}
          {!readOnly && (
            <Button
              small
              data-answer
              variant="quiet"
              aria-label={t("addSupplier", { name })}
              icon={Plus}
              onClick={() => setPicking(true)}
            >
              {need.suppliers.length === 0 && t("supplier")}
            </Button>
          )}
        </div>
        {picking && (
          <SupplierPicker
            onPick={(supplier) => changeSuppliers((names) => [...names, supplier])}
            onClose={() => setPicking(false)}
          />
        )}
      </td>
    </tr>
  );
}
