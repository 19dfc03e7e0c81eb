import clsx from "clsx";
import { X } from "lucide-react";

import { IconButton } from "@/kit";
import type { FileRef } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { Evidence } from "./evidence";
import type { BomLine, Correct } from "./material";
import { MaterialFields } from "./material-fields";
import { words } from "./words";

type Props = { line: BomLine; files: FileRef[]; onCorrect: Correct; onClose: () => void };

/** Docked under the table, since a pack's row is wide and can only be read at the card's full width. */
export function LinePanel({ line, files, onCorrect, onClose }: Props) {
  const t = useWords(words);
  const { say } = useWording();
  const places = [line.provenance, line.measured_on].filter((place) => place != null);
  const variants = Object.entries(line.colour_variants).map(([way, colour]) => `${way}: ${colour}`);

  function close() {
    document.querySelector<HTMLElement>("[aria-current=true] [data-more]")?.focus({ preventScroll: true });
    onClose();
  }

  return (
    <aside
      data-line-panel
      tabIndex={-1}
      aria-label={t("moreOf", { name: line.component })}
      className="sticky bottom-2 z-10 mt-2 flex max-h-[min(19rem,45dvh)] flex-col rounded-lg border border-edge bg-surface shadow-float outline-none"
    >
      <div className="flex items-center gap-3 border-b py-1 pr-1.5 pl-3">
        <h3 className="grow truncate font-semibold">{line.component}</h3>
        <IconButton icon={X} label={t("closePanel")} onClick={close} />
      </div>
      <div
        className={clsx(
          "grid gap-4 overflow-y-auto p-3",
          places.length > 0 && "@3xl:grid-cols-[minmax(0,1fr)_17rem]",
        )}
      >
        {places.length > 0 && (
          <div className="min-w-0 space-y-3">
            {places.map((place, index) => (
              <Evidence key={index} provenance={place} files={files} />
            ))}
          </div>
        )}
        <div className="min-w-0 space-y-2">
          {!line.provenance && line.doubt && <p className="text-muted">{say(line.doubt)}</p>}
          <MaterialFields key={line.id} material={line} onChange={onCorrect} />
          {variants.length > 0 && (
            <p className="text-xs wrap-anywhere text-muted">
              {t("byColourway", { colours: variants.join(" · ") })}
            </p>
          )}
        </div>
      </div>
    </aside>
  );
}
