import { useQuery } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { useState } from "react";

import { Dialog, Loaded } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { versionsQuery } from "@/lib/api/queries";
import type { Schemas } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { useFormat, useWords } from "@/lib/words";

import { BomTable, CostTable } from "./item-tables";
import { Spec } from "./spec";
import { words } from "./words";

type Approval = Schemas["Approval"];

/** Who approved each version and when. Each opens as it was approved. */
export function Versions({ item }: { item: Schemas["ItemView"] }) {
  const t = useWords(words);
  const format = useFormat();
  const seesCosts = useMe().sees_costs;
  const [opened, setOpened] = useState<Approval | null>(null);
  const sentence = ({ of, number, by, at }: Approval) =>
    t(`${of}Approved`, { number, name: by, when: format.dateTime(at) });
  return (
    <>
      <ul className="space-y-0.5 text-xs text-muted empty:hidden">
        {item.approvals.map((approval) => (
          <li key={approval.of + approval.number} className="flex gap-1.5">
            <Check className="mt-0.5 size-3.5 text-success" />
            {approval.of !== "cost" || seesCosts ? (
              <button
                type="button"
                className="text-left underline decoration-edge underline-offset-2 hover:text-ink"
                onClick={() => setOpened(approval)}
              >
                {sentence(approval)}
              </button>
            ) : (
              sentence(approval)
            )}
          </li>
        ))}
      </ul>
      {opened && (
        <Dialog wide title={sentence(opened)} onClose={() => setOpened(null)}>
          {opened.of === "cost" ? (
            <PastCost itemId={item.id} number={opened.number} />
          ) : (
            <PastVersion itemId={item.id} {...opened} />
          )}
        </Dialog>
      )}
    </>
  );
}

function PastVersion({ itemId, of, number }: { itemId: string } & Approval) {
  return (
    <Loaded query={useQuery(versionsQuery(itemId))}>
      {({ specs, boms }) => {
        const spec = specs.find((each) => each.number === number)?.spec;
        const lines = boms.find((each) => each.number === number)?.lines ?? [];
        if (of === "bom") return <BomTable lines={lines} files={specs.flatMap((each) => each.spec.files)} />;
        return (
          spec && (
            <div className="space-y-3">
              <p className="font-medium">{[spec.style_ref, spec.description].filter(Boolean).join(" ")}</p>
              <Spec spec={spec} />
            </div>
          )
        );
      }}
    </Loaded>
  );
}

function PastCost({ itemId, number }: { itemId: string; number: number }) {
  const query = useQuery({
    queryKey: ["rfq", "costs", itemId],
    queryFn: () =>
      unwrap(api.GET("/items/{item_id}/cost-versions", { params: { path: { item_id: itemId } } })),
  });
  return (
    <Loaded query={query}>
      {(costs) =>
        costs.filter((cost) => cost.number === number).map((cost) => <CostTable key={number} cost={cost} />)
      }
    </Loaded>
  );
}
