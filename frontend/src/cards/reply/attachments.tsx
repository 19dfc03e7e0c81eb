import { Paperclip, X } from "lucide-react";
import { useState } from "react";

import { type CardViewProps, FindingNotes } from "@/cards";
import { Button, Checkbox, Dialog, FileDrop, FileLink, IconButton } from "@/kit";
import type { FileRef } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { words as envelopeWords } from "../shared/envelope-words";
import { words } from "./words";

export function Attachments({ draft, readOnly, edit }: CardViewProps<"reply">) {
  const t = useWords({ ...envelopeWords, ...words });
  const [choosing, setChoosing] = useState(false);

  const attach = (files: FileRef[]) =>
    edit(({ addenda }) => ({ op: "set_addenda", files: [...without(addenda, files), ...files] }));
  const detach = (file: FileRef) =>
    edit(({ addenda }) => ({ op: "set_addenda", files: without(addenda, [file]) }));

  return (
    <div role="group" aria-label={t("attachments")} data-target="attachments" className="px-3.5 py-2.5">
      <div className="flex flex-wrap items-center gap-1.5">
        <FileLink file={draft.pdf} />
        {draft.addenda.map((file) => (
          <span key={file.sha256} className="flex min-w-0">
            <FileLink file={file} />
            {!readOnly && (
              <IconButton label={t("remove", { what: file.name })} icon={X} onClick={() => detach(file)} />
            )}
          </span>
        ))}
        {!readOnly && (
          <Button small variant="quiet" icon={Paperclip} onClick={() => setChoosing(true)}>
            {t("attach")}
          </Button>
        )}
      </div>
      <FindingNotes target="attachments" />
      {choosing && (
        <Dialog title={t("attach")} description={t("pdfAlways")} onClose={() => setChoosing(false)}>
          <div className="space-y-3">
            {draft.buyers_files.length > 0 && (
              <fieldset className="min-w-0 space-y-1.5 wrap-anywhere">
                <legend className="text-xs font-medium text-muted">{t("rfqFiles")}</legend>
                {draft.buyers_files.map((file) => (
                  <Checkbox
                    key={file.sha256}
                    label={file.name}
                    checked={isAmong(file, draft.addenda)}
                    onCommit={(checked) => (checked ? attach([file]) : detach(file))}
                  />
                ))}
              </fieldset>
            )}
            <FileDrop label={t("upload")} onUploaded={attach} />
            <div className="flex flex-wrap items-center gap-1.5">
              {without(draft.addenda, draft.buyers_files).map((file) => (
                <FileLink key={file.sha256} file={file} />
              ))}
              <Button variant="primary" className="ml-auto" onClick={() => setChoosing(false)}>
                {t("done")}
              </Button>
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function isAmong(file: FileRef, files: FileRef[]): boolean {
  return files.some(({ sha256 }) => sha256 === file.sha256);
}

function without(files: FileRef[], unwanted: FileRef[]): FileRef[] {
  return files.filter((file) => !isAmong(file, unwanted));
}
