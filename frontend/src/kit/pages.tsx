import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useState } from "react";

import { api, unwrap } from "@/lib/api/client";
import { pageUrl } from "@/lib/api/files";
import type { FileRef, Provenance } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { FileLink } from "./files";
import { Loaded, Notice } from "./layout";
import { words } from "./words";

type PageProps = { file: FileRef; page: number; box?: Provenance["box"] };

export function PageImage({ file, page, box }: PageProps) {
  const t = useWords(words);
  const url = pageUrl(file, page);
  const [loaded, setLoaded] = useState<string | null>(null);
  const [failed, setFailed] = useState<string | null>(null);
  if (failed === url) return <Notice tone="warning">{t("pageFailed")}</Notice>;
  return (
    <div
      className={clsx(
        "relative overflow-hidden rounded-md border bg-white shadow-xs",
        !loaded && "aspect-[210/297] animate-pulse",
      )}
    >
      <img
        src={url}
        alt={t("pageOf", { page, name: file.name })}
        loading="lazy"
        onLoad={() => setLoaded(url)}
        onError={() => setFailed(url)}
        className={clsx("w-full transition-opacity", loaded !== url && "opacity-40")}
      />
      {box && loaded === url && <Outline box={box} />}
    </div>
  );
}

function Outline({ box: [left, top, right, bottom] }: { box: NonNullable<Provenance["box"]> }) {
  const inset = [top, 1 - right, 1 - bottom, left].map((share) => `${share * 100}%`).join(" ");
  return (
    <div
      data-outline
      className="absolute rounded-xs bg-primary/10 outline-2 outline-offset-1 outline-primary"
      style={{ inset }}
    />
  );
}

export function PdfPreview({ file }: { file: FileRef }) {
  const t = useWords(words);
  const pages = useQuery({
    queryKey: ["pages", file.sha256],
    queryFn: () =>
      unwrap(
        api.GET("/files/{sha256}/pages", {
          params: { path: { sha256: file.sha256 }, query: { name: file.name } },
        }),
      ),
    staleTime: Infinity,
  });
  return (
    <div className="space-y-2">
      <div className="flex items-center justify-between gap-3">
        <FileLink file={file} />
        {pages.data && (
          <span className="text-xs whitespace-nowrap text-muted">
            {t("pages", { count: pages.data.count })}
          </span>
        )}
      </div>
      <Loaded query={pages}>
        {({ count }) =>
          Array.from({ length: count }, (_, index) => <PageImage key={index} file={file} page={index + 1} />)
        }
      </Loaded>
    </div>
  );
}
