import { LoaderCircle, Paperclip, RotateCw, X } from "lucide-react";
import type { ReactNode } from "react";

import { Button, IconButton, Notice } from "@/kit";
import { type Kept, useKept } from "@/lib/kept";
import { useWording, useWords } from "@/lib/words";

import type { Draft } from "./thread";
import type { Upload, Uploads } from "./use-uploads";
import { words } from "./words";

/** The files that will go with the next message. */
export function Attachments({ draft, uploads }: { draft: Kept<Draft>; uploads: Uploads }) {
  const t = useWords(words);
  const { format } = useWording();
  const { files } = useKept(draft);
  if (files.length + uploads.pending.length === 0) return null;

  function detach(sha256: string) {
    draft.change((now) => ({ ...now, files: now.files.filter((file) => file.sha256 !== sha256) }));
  }

  return (
    <ul aria-label={t("attached")} className="flex max-h-36 flex-wrap gap-1.5 overflow-y-auto px-2 pt-2">
      {files.map(({ sha256, name, size }) => (
        <Chip key={sha256} name={name} note={format.fileSize(size)} onRemove={() => detach(sha256)}>
          <Paperclip className="size-3.5 text-muted" />
        </Chip>
      ))}
      {uploads.pending.map((upload) =>
        upload.error ? (
          <Failed key={upload.id} upload={upload} uploads={uploads} />
        ) : (
          <Chip
            key={upload.id}
            name={upload.file.name}
            note={format.percent(upload.share, 0)}
            onRemove={() => uploads.remove(upload.id)}
          >
            <LoaderCircle className="size-3.5 animate-spin text-accent" />
          </Chip>
        ),
      )}
    </ul>
  );
}

type ChipProps = { name: string; note: string; onRemove: () => void; children: ReactNode };

function Chip({ name, note, onRemove, children }: ChipProps) {
  const t = useWords(words);
  return (
    <li className="flex max-w-full items-center gap-1.5 rounded-md border bg-sunken pl-2">
      {children}
      <span className="truncate">{name}</span>
      <span className="text-xs whitespace-nowrap text-muted tabular-nums">{note}</span>
      <IconButton label={t("remove", { name })} icon={X} onClick={onRemove} />
    </li>
  );
}

function Failed({ upload: { id, file, error }, uploads }: { upload: Upload; uploads: Uploads }) {
  const t = useWords(words);
  const { explain } = useWording();

  function retry() {
    uploads.remove(id);
    uploads.add([file]);
  }

  const actions = (
    <>
      <Button small icon={RotateCw} onClick={retry}>
        {t("tryAgain")}
      </Button>
      <IconButton label={t("remove", { name: file.name })} icon={X} onClick={() => uploads.remove(id)} />
    </>
  );
  return (
    <li className="w-full">
      <Notice tone="danger" actions={actions}>
        {t("notAttached", { name: file.name, reason: explain(error) })}
      </Notice>
    </li>
  );
}
