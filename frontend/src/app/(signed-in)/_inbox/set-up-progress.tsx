import { Rocket } from "lucide-react";
import Link from "next/link";

import { useWords } from "@/lib/words";

import { useSteps } from "../start/steps";
import { words } from "./words";

/** Gone once every step is done or skipped. */
export function SetUpProgress() {
  const t = useWords(words);
  const { data: steps = [] } = useSteps();
  const left = steps.filter(({ state }) => state === "to_do").length;
  if (left === 0) return null;
  return (
    <Link
      href="/start"
      className="flex shrink-0 items-center gap-2.5 border-t px-4 py-2.5 -outline-offset-2 hover:bg-hover"
    >
      <Rocket className="text-accent" />
      <span className="grow font-medium">{t("gettingStarted")}</span>
      <span className="text-xs text-muted">{t("stepsLeft", { count: left })}</span>
    </Link>
  );
}
