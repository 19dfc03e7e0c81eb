import clsx from "clsx";

import type { Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { words } from "./words";

const LOOKS = {
  same: { Tag: "span", sign: "", ground: "text-muted" },
  added: { Tag: "ins", sign: "+", ground: "bg-success-soft" },
  removed: { Tag: "del", sign: "−", ground: "bg-danger-soft" },
} as const;

export function Comparison({ lines }: { lines: Schemas["DiffLine"][] }) {
  const t = useWords(words);
  const differs = lines.some(({ change }) => change !== "same");
  return (
    <div className="overflow-hidden rounded-lg border">
      <p className="border-b bg-sunken px-3 py-2 text-xs text-muted">
        {t(differs ? "compared" : "sameWording")}
      </p>
      {lines.map(({ change, text }, index) => {
        const { Tag, sign, ground } = LOOKS[change];
        return (
          <p key={index} className={clsx("flex px-3 py-1", ground)}>
            <span aria-hidden className="w-4 shrink-0">
              {sign}
            </span>
            <Tag className="min-w-0 wrap-anywhere no-underline">{text}</Tag>
          </p>
        );
      })}
    </div>
  );
}
