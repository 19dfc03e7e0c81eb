import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { FileText, LoaderCircle, Maximize2 } from "lucide-react";
import { useState } from "react";

import { Button, Dialog, FileLink, IconButton, Notice, PdfPreview } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { pageUrl } from "@/lib/api/files";
import type { FileRef } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

type Props = {
  file: FileRef | null;
  /** While there is no file: one is being made, and nothing is missing for it. */
  coming: boolean;
};

/** The last pages stay until those of the next PDF are ready to draw, so that an edit never blanks them. */
export function Preview({ file, coming }: Props) {
  const t = useWords(words);
  const { explain } = useWording();
  const [enlarged, setEnlarged] = useState(false);
  const pages = useQuery({
    queryKey: ["drawn pages", file?.sha256],
    queryFn: file ? () => loadPages(file) : skipToken,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const updating = file ? pages.isFetching : coming;
  const lacking = !file && !coming;
  return (
    <div data-target="preview">
      <div className="mb-1 flex items-center justify-between text-xs text-muted">
        <span role="status" className="flex items-center gap-1">
          {updating && <LoaderCircle className="size-3 animate-spin" />}
          {updating && t("updating")}
        </span>
        <IconButton
          icon={Maximize2}
          label={t("enlarge")}
          disabled={!file}
          onClick={() => setEnlarged(true)}
        />
      </div>
      <div className="space-y-2 overflow-y-auto @3xl:max-h-[calc(100dvh-13rem)]">
        {pages.error && (
          <Notice
            tone="danger"
            actions={
              <Button small onClick={() => pages.refetch()}>
                {t("tryAgain")}
              </Button>
            }
          >
            {explain(pages.error)}
          </Notice>
        )}
        {lacking && pages.data && <Notice tone="warning">{t("outOfDate")}</Notice>}
        {pages.data?.urls.map((url, index) => (
          <img
            key={index}
            src={url}
            alt={t("previewPage", { page: index + 1 })}
            onClick={() => setEnlarged(Boolean(file))}
            className={clsx("w-full rounded-md border bg-white", lacking ? "opacity-30" : "cursor-zoom-in")}
          />
        ))}
        {!pages.data && !pages.error && (
          <div className="flex flex-col items-center justify-center gap-2 rounded-md border border-dashed bg-sunken p-6 text-center text-muted @3xl:aspect-[210/297]">
            <FileText className="size-6" />
            {lacking && t("noPreview")}
          </div>
        )}
      </div>
      {pages.data && !lacking && (
        <div inert={updating} className={clsx("mt-2 transition-opacity", updating && "opacity-50")}>
          <FileLink file={pages.data.file} />
        </div>
      )}
      {enlarged && pages.data && (
        <Dialog wide title={t("preview")} onClose={() => setEnlarged(false)}>
          <PdfPreview file={file ?? pages.data.file} />
        </Dialog>
      )}
    </div>
  );
}

async function loadPages(file: FileRef) {
  const params = { path: { sha256: file.sha256 }, query: { name: file.name } };
  const { count } = await unwrap(api.GET("/files/{sha256}/pages", { params }));
  const urls = Array.from({ length: count }, (_, index) => pageUrl(file, index + 1));
  await Promise.all(urls.map((src) => Object.assign(new Image(), { src }).decode()));
  return { file, urls };
}
