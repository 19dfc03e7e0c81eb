import { Badge, type Tone } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { words } from "./words";

type Run = Schemas["RunSummary"];

const TONES: Record<Run["card_status"], Tone> = {
  open: "accent",
  working: "neutral",
  failed: "danger",
  decided: "success",
  withdrawn: "neutral",
};

export function RunStatus({ run }: { run: Run }) {
  const t = useWords(words);
  return <Badge tone={TONES[run.card_status]}>{t(run.card_status)}</Badge>;
}
