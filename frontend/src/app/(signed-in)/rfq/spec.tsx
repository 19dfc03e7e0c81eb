import { useQuery } from "@tanstack/react-query";
import { useState } from "react";

import { Dialog, Facts, FileLink, Money, PageImage } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { pageUrl } from "@/lib/api/files";
import type { FileRef, Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

export function Spec({ spec }: { spec: Schemas["ItemSpec"] }) {
  const t = useWords(words);
  const { word, format } = useWording();
  const colours = spec.order.colourways.map(({ name, quantity }) =>
    quantity ? `${name} ${format.number(quantity)}` : name,
  );
  const quantities = spec.order.tiers.map((tier) => format.number(tier)).join(" / ");
  const sizes = Object.entries(spec.size_ratio).map(([size, share]) => `${size} ${share}`);
  const pictured =
    spec.files.find(({ kind }) => kind === "pdf") ?? spec.files.find(({ kind }) => kind === "image");
  const { target_price: target, target_currency: currency } = spec;
  return (
    <div className="flex items-start gap-4 max-sm:flex-col-reverse">
      <div className="min-w-0 grow space-y-3 max-sm:w-full">
        <Facts
          facts={[
            [t("category"), spec.category && word("category", spec.category)],
            [t(spec.quantity_assumed ? "assumedQuantity" : "quantity"), quantities],
            [t("colours"), colours.join(" · ")],
            [t("sizes"), sizes.join(" · ")],
            [t("season"), spec.season],
            [
              t("target"),
              target && (currency ? <Money value={target} currency={currency} /> : format.number(target)),
            ],
          ]}
        />
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {spec.files.map((file, index) => (
            <FileLink key={index} file={file} />
          ))}
        </div>
      </div>
      {pictured && <Sketch file={pictured} />}
    </div>
  );
}

function Sketch({ file }: { file: FileRef }) {
  const t = useWords(words);
  const [enlarged, setEnlarged] = useState(false);
  const params = { path: { sha256: file.sha256 }, query: { name: file.name } };
  const page = useQuery({
    queryKey: ["sketch", file.sha256],
    queryFn: () => unwrap(api.GET("/files/{sha256}/sketch", { params })),
    staleTime: Infinity,
  }).data?.page;
  if (!page) return null;
  return (
    <>
      <button
        type="button"
        className="shrink-0 overflow-hidden rounded-md border bg-white"
        onClick={() => setEnlarged(true)}
      >
        <img src={pageUrl(file, page)} alt={t("sketch")} className="h-32 max-w-48 object-contain" />
      </button>
      {enlarged && (
        <Dialog wide title={file.name} onClose={() => setEnlarged(false)}>
          <PageImage file={file} page={page} />
        </Dialog>
      )}
    </>
  );
}
