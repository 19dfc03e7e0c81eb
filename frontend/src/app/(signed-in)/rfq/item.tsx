import { useQueryClient } from "@tanstack/react-query";
import { Pencil, Undo2 } from "lucide-react";
import Link from "next/link";
import { useState } from "react";

import { DeclineDialog } from "@/cards/frame/decline-dialog";
import { useStart } from "@/cards/use-start";
import { Button, Fold, Notice } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { rfqQuery } from "@/lib/api/queries";
import type { CardSummary, Rfq, Schemas } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { cardHref, styleHref } from "@/lib/routes";
import { useWords } from "@/lib/words";

import { BomTable, CostTable } from "./item-tables";
import { QuoteAgain } from "./quote-again";
import { Spec } from "./spec";
import { StageBadge } from "./stage";
import { Versions } from "./versions";
import { words } from "./words";
import { Workbook } from "./workbook";

type ItemView = Schemas["ItemView"];
type Props = { item: ItemView; rfq: Rfq; waiting: CardSummary[]; cost?: Schemas["ItemCost"] };

const WORKFLOWS = { style: "create-style", bom: "generate-bom", cost: "draft-true-cost" } as const;

const STAGES = ["style", "bom", "cost"] as const;
const APPROVED = { declined: [], style: [], bom: ["style"], cost: ["style", "bom"], costed: STAGES } as const;

export function Item({ item, rfq, waiting, cost }: Props) {
  const t = useWords(words);
  const { spec } = item;
  const name = [spec.style_ref, spec.description].filter(Boolean).join(" ") || t("unnamedStyle");
  const costCard = rfq.cards.findLast(
    (card) => card.kind === "cost" && card.subject_id === item.id && card.decision?.action === "approve",
  );

  return (
    <section aria-label={name} className="rounded-lg border">
      <div className="space-y-3 p-4">
        <div className="flex items-center justify-between gap-3">
          <h3 className="text-base font-semibold wrap-anywhere">
            {item.style_id ? (
              <Link
                href={styleHref(item.style_id)}
                prefetch={false}
                className="underline decoration-edge underline-offset-4 hover:decoration-ink"
              >
                {name}
              </Link>
            ) : (
              name
            )}
          </h3>
          {(item.outcome || !rfq.is_imported || item.stage !== "costed" || item.bom.length > 0) && (
            <StageBadge stage={item.is_declined ? item.stage : (item.outcome ?? item.stage)} />
          )}
        </div>
        {!item.is_declined && <Outcome item={item} rfq={rfq} />}
        {item.stage === "declined" && (
          <Notice>
            {t("declinedBy", { name: item.outcome_by ?? "" })} {item.outcome_reason}
          </Notice>
        )}
        <Spec spec={spec} />
        {spec.notes && (
          <Fold summary={t("notes")}>
            <p className="whitespace-pre-wrap wrap-anywhere">{spec.notes}</p>
          </Fold>
        )}
        {cost && <CostTable cost={cost} />}
        {cost && costCard && (
          <Link href={cardHref(costCard.id)} className="link block w-fit text-xs">
            {t("howCosted")}
          </Link>
        )}
        {cost?.has_newer_prices && <Notice tone="warning">{t("newerPrices")}</Notice>}
        {item.bom.length > 0 && (
          <Fold summary={t("bomLines", { count: item.bom.length })}>
            <BomTable lines={item.bom} files={spec.files} />
          </Fold>
        )}
        <Versions item={item} />
      </div>
      <ItemActions item={item} rfq={rfq} name={name} waiting={waiting} cost={cost} />
    </section>
  );
}

function Outcome({ item, rfq }: Pick<Props, "item" | "rfq">) {
  const t = useWords(words);
  if (!item.outcome) return null;
  const revision = rfq.revisions.find(({ id }) => id === item.outcome_revision_id)?.quotation.revision;
  const won = revision && item.outcome_quantity && t("wonAt", { revision, quantity: item.outcome_quantity });
  return (
    <Notice tone={item.outcome === "won" ? "success" : "neutral"}>
      {won || item.outcome_reason}
      <span className="block text-xs text-muted">{t("recordedBy", { name: item.outcome_by ?? "" })}</span>
    </Notice>
  );
}

function ItemActions({ item, name, waiting, cost }: Props & { name: string }) {
  const t = useWords(words);
  const me = useMe();
  const client = useQueryClient();
  const start = useStart();
  const [declining, setDeclining] = useState(false);
  const open = (stage: keyof typeof WORKFLOWS) => start(WORKFLOWS[stage], { item_id: item.id });
  const isOpen = !item.outcome && (item.stage !== "costed" || item.bom.length > 0);
  const approved = isOpen ? APPROVED[item.stage] : [];
  const current = STAGES.find((stage) => stage === item.stage);
  const hasCard = (stage: string) =>
    waiting.some((card) => card.subject_id === item.id && card.kind === stage);

  async function decline(reason: string) {
    const rfq = await unwrap(
      api.POST("/items/{item_id}/decline", { params: { path: { item_id: item.id } }, body: { reason } }),
    );
    await client.invalidateQueries(rfqQuery(rfq.id));
  }

  return (
    <div className="flex flex-wrap gap-1.5 rounded-b-lg border-t bg-sunken px-4 py-2 empty:hidden">
      {approved
        .filter((stage) => !hasCard(stage))
        .map((stage) => (
          <Button key={stage} small icon={Pencil} onClick={() => open(stage)}>
            {t(`${stage}Change`)}
          </Button>
        ))}
      {current && !hasCard(current) && (current !== "cost" || me.sees_costs) && (
        <Button small variant="primary" onClick={() => open(current)}>
          {t("draftAgain")}
        </Button>
      )}
      {item.stage === "declined" && (
        <Button small icon={Undo2} onClick={() => open("style")}>
          {t("takeBack")}
        </Button>
      )}
      {item.bom.length > 0 && <Workbook path={`/items/${item.id}/bom.xlsx`} label={t("bomWorkbook")} />}
      {cost && <Workbook path={`/items/${item.id}/cost.xlsx`} label={t("costWorkbook")} />}
      {item.stage === "costed" && <QuoteAgain small itemId={item.id} spec={item.spec} />}
      {isOpen && me.roles.some((role) => role !== "admin") && (
        <Button small variant="quiet" className="ml-auto" onClick={() => setDeclining(true)}>
          {t("decline")}
        </Button>
      )}
      {declining && <DeclineDialog name={name} onDecline={decline} onClose={() => setDeclining(false)} />}
    </div>
  );
}
