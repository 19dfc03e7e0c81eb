import { CircleHelp } from "lucide-react";

import { Notice } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { AcceptGuesses } from "../shared/accept-guesses";
import type { CostProps, Line } from "./types";
import { words } from "./words";

/** One button for every guess, beside the list of just what it accepts. */
export function Guesses({ draft, edit, readOnly }: CostProps) {
  const t = useWords(words);
  const { format, word } = useWording();
  const bought = draft.lines.filter((line) => !line.buyer_supplied_by);
  const priced = bought.filter((line) => line.price?.confidence === "LOW");
  const wasteful = bought.filter((line) => line.waste.guess);
  const minutes = draft.sewing_minutes.guess ? draft.sewing_minutes.value : null;
  if (readOnly || (priced.length === 0 && wasteful.length === 0 && minutes === null)) return null;

  function withPrice({ material, price }: Line): string {
    if (!price) return material.component;
    const { amount, currency, per } = price.offer;
    return `${material.component} ${format.money(amount, currency, 2)}/${word("unit", per)}`;
  }

  const wastes = wasteful.map((line) => Number(line.waste.value)).sort((a, b) => a - b);
  const range = [...new Set([...wastes.slice(0, 1), ...wastes.slice(-1)])].map((end) => format.percent(end));

  function accept() {
    const prices = priced.map((line) => line.id);
    return edit({ op: "accept", prices, waste: wasteful.length > 0, sewing_minutes: minutes !== null });
  }

  return (
    <div data-target="waste" className="rounded-lg">
      <Notice
        tone="warning"
        icon={CircleHelp}
        actions={<AcceptGuesses label={t("acceptGuesses")} onAccept={accept} />}
      >
        <p className="font-medium">{t("guessesLead")}</p>
        <ul className="list-disc pl-4">
          {priced.length > 0 && (
            <li>{t("guessedPrices", { count: priced.length, list: priced.map(withPrice).join(" · ") })}</li>
          )}
          {wasteful.length > 0 && (
            <li>{t("guessedWaste", { count: wasteful.length, range: range.join("–") })}</li>
          )}
          {minutes !== null && <li>{t("guessedMinutes", { minutes: format.number(minutes) })}</li>}
        </ul>
      </Notice>
    </div>
  );
}
