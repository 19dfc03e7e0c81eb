import { Button, Section } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { SourcedField } from "../shared/sourced";
import { NamedIn } from "./named-in";
import type { CostProps } from "./types";
import { words } from "./words";

export function Commission({
  commission,
  edit,
  readOnly,
}: CostProps & { commission: Schemas["Commission"] }) {
  const t = useWords(words);
  const { process, share } = commission;
  const dismissed = share.value !== null && Number(share.value) === 0;
  const set = (commission: string) => edit({ op: "set_figures", commission });
  return (
    <Section title={t("commission")} hint={t("commissionMeans")}>
      <div className="flex flex-wrap items-start gap-3 rounded-lg border p-3">
        <div className="min-w-0 grow basis-48">
          <p className="font-medium">{process.name}</p>
          <NamedIn process={process} />
        </div>
        <SourcedField
          required
          mode="percent"
          label={t("commissionShare")}
          target="commission"
          className="w-64 [&_label]:sr-only"
          figure={share}
          onCommit={set}
        />
        {!readOnly && !dismissed && (
          <Button
            small
            variant="quiet"
            className="mt-0.5"
            aria-label={t("dismissOf", { name: t("commission") })}
            onClick={() => set("0")}
          >
            {t("dismiss")}
          </Button>
        )}
      </div>
    </Section>
  );
}
