import { Sparkles } from "lucide-react";

import { Notice } from "@/kit";
import type { Card, Message } from "@/lib/api/types";
import { useWording } from "@/lib/words";

const helped = ({ code }: Message) => code === "models.helped";

export function ModelsThatHelped({ card }: { card: Card }) {
  const { say } = useWording();
  return card.models.filter(helped).map((note, index) => (
    <span key={index} className="inline-flex items-center gap-1 text-xs wrap-anywhere">
      <Sparkles className="size-3" />
      {say(note)}
    </span>
  ));
}

export function ModelFaults({ card }: { card: Card }) {
  const { say } = useWording();
  return card.models
    .filter((note) => !helped(note))
    .map((note, index) => (
      <Notice key={index} tone={card.status === "open" ? "warning" : "neutral"}>
        {say(note)}
      </Notice>
    ));
}
