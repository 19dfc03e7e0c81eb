import { CalendarSync } from "lucide-react";

import { FindingNotes } from "@/cards";
import { Button, Facts } from "@/kit";
import { useFormat, useWords } from "@/lib/words";

import type { PartProps } from "./quote";
import { words } from "./words";

export function Heading({ draft, readOnly, edit }: PartProps) {
  const t = useWords(words);
  const format = useFormat();
  const { number, revision } = draft;
  return (
    <div data-target="issued_on">
      <div className="flex flex-wrap items-end justify-between gap-2">
        <Facts
          facts={[
            [t("number"), revision > 1 ? t("revision", { number, revision }) : number],
            [t("date"), format.date(draft.issued_on)],
          ]}
        />
        {!readOnly && (
          <Button
            small
            variant="quiet"
            icon={CalendarSync}
            title={t("dateTodayMeans")}
            onClick={() => edit({ op: "take_newest" })}
          >
            {t(draft.rates.length > 0 ? "dateTodayWithRate" : "dateToday")}
          </Button>
        )}
      </div>
      <FindingNotes target="issued_on" />
    </div>
  );
}
