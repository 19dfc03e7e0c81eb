import { useState } from "react";

import { Dialog, FileLink, MailView, PageImage } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

export function Passage({ passage, scored }: { passage: Schemas["Passage"]; scored?: boolean }) {
  const t = useWords(words);
  const { say, format } = useWording();
  const [open, setOpen] = useState(false);
  const { title, page, sheet, file, mail_id } = passage;
  const place = page ? "page" : sheet ? "sheet" : file ? "file" : "mail";
  const source = say({ code: `asking.from_${place}`, args: { title, page: `${page}`, sheet: sheet ?? "" } });
  return (
    <figure className="space-y-1.5 rounded-lg border bg-sunken px-3 py-2.5">
      <blockquote className="whitespace-pre-wrap wrap-anywhere empty:hidden">{passage.text}</blockquote>
      <figcaption className="flex justify-between gap-3 text-xs">
        <button type="button" className="link text-left wrap-anywhere" onClick={() => setOpen(true)}>
          {source}
        </button>
        {scored && (
          <span className="whitespace-nowrap text-muted">
            {t("score", { score: format.number(passage.score, 2) })}
          </span>
        )}
      </figcaption>
      {open && (
        <Dialog wide title={source} onClose={() => setOpen(false)}>
          <div className="space-y-3">
            {file ? <FileLink file={file} /> : mail_id && <MailView mailId={mail_id} />}
            {file && (page || file.kind === "image") && <PageImage file={file} page={page ?? 1} />}
          </div>
        </Dialog>
      )}
    </figure>
  );
}
