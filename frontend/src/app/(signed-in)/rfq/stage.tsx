import { Badge, type Tone } from "@/kit";
import type { Rfq, Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { stageWords } from "./words";

type Stage = Rfq["stage"] | Schemas["ItemView"]["stage"];

const TONES: Partial<Record<Stage, Tone>> = {
  to_send: "warning",
  quoted: "success",
  costed: "success",
  declined: "neutral",
  won: "success",
  lost: "danger",
  dropped: "neutral",
  expired: "warning",
};

export function StageBadge({ stage }: { stage: Stage }) {
  const t = useWords(stageWords);
  return <Badge tone={TONES[stage] ?? "accent"}>{t(stage)}</Badge>;
}

export function isSettled(stage: Stage): boolean {
  return ["quoted", "declined", "won", "lost", "dropped", "expired"].includes(stage);
}
