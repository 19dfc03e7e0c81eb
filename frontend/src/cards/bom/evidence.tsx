import { Maximize2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";

import { Button, Dialog, Notice, PageImage } from "@/kit";
import type { FileRef, Provenance } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { SheetCells } from "./sheet-cells";
import { words } from "./words";

export function usePlaceName() {
  const t = useWords(words);
  return ({ page, sheet, cells }: Provenance) => {
    if (page) return t("page", { page: String(page) });
    return sheet ? [sheet, cells].filter(Boolean).join(" · ") : t("from_document");
  };
}

export function Evidence({ provenance, files }: { provenance: Provenance; files: FileRef[] }) {
  const t = useWords(words);
  const placeName = usePlaceName();
  const [whole, setWhole] = useState(false);
  const file = files.find((each) => provenance.id.includes(each.sha256));
  if (!file) return <Notice>{t("fileGone")}</Notice>;
  const { page, box, sheet, cells } = provenance;
  const caption = `${file.name} · ${placeName(provenance)}`;
  return (
    <figure className="min-w-0">
      <figcaption className="mb-1 flex min-h-7 items-center justify-between gap-2 text-xs text-muted">
        <span className="truncate">{caption}</span>
        {page && (
          <Button small variant="quiet" icon={Maximize2} onClick={() => setWhole(true)}>
            {t("wholePage")}
          </Button>
        )}
      </figcaption>
      {page && <PageStrip file={file} page={page} box={box} />}
      {sheet && cells && <SheetCells file={file} sheet={sheet} cells={cells} />}
      {whole && page && (
        <Dialog wide title={caption} onClose={() => setWhole(false)}>
          <PageImage file={file} page={page} box={box} />
        </Dialog>
      )}
    </figure>
  );
}

/** The page at a size that can be read, scrolled to the outlined row. */
function PageStrip({ file, page, box }: { file: FileRef; page: number; box: Provenance["box"] }) {
  const strip = useRef<HTMLDivElement>(null);
  const [left, top, , bottom] = box ?? [0, 0, 0, 0];

  useEffect(() => {
    const view = strip.current;
    if (!view?.firstElementChild) return;
    // The page's height is known only once its image has come.
    const observer = new ResizeObserver(() =>
      view.scrollTo({
        top: ((top + bottom) / 2) * view.scrollHeight - view.clientHeight / 2,
        left: left * view.scrollWidth - 8,
      }),
    );
    observer.observe(view.firstElementChild);
    return () => observer.disconnect();
  }, [left, top, bottom]);

  return (
    <div ref={strip} className="h-32 @3xl:h-48 overflow-auto rounded-md border">
      <div className="min-w-2xl *:rounded-none *:border-0">
        <PageImage file={file} page={page} box={box} />
      </div>
    </div>
  );
}
