import { Undo2 } from "lucide-react";

import { Button, Quantity, Section } from "@/kit";
import { useWords } from "@/lib/words";

import type { BomLine } from "./material";
import { words } from "./words";

type Props = { lines: BomLine[]; readOnly: boolean; onRestore: (id: string) => Promise<void> };

export function DroppedLines({ lines, readOnly, onRestore }: Props) {
  const t = useWords(words);
  if (lines.length === 0) return null;
  return (
    <Section title={t("dropped")} hint={t("droppedMeans")}>
      <ul className="divide-y rounded-lg border">
        {lines.map((line) => (
          <li key={line.id} className="flex min-h-9 items-center gap-3 pr-2 pl-4 text-muted">
            <span className="grow truncate">
              <s>{line.component}</s> <span className="ml-1 text-xs">{line.description}</span>
            </span>
            <Quantity value={line.consumption} unit={line.unit} />
            {!readOnly && (
              <Button
                small
                variant="quiet"
                icon={Undo2}
                aria-label={t("restoreLine", { name: line.component })}
                onClick={() => onRestore(line.id)}
              >
                {t("restore")}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
