import clsx from "clsx";
import { File as FileIcon, FileImage, FileSpreadsheet, FileText, Mail, Upload } from "lucide-react";
import { type DragEvent, use, useState } from "react";

import { fileUrl, uploadFile } from "@/lib/api/files";
import type { FileRef } from "@/lib/api/types";
import { useFormat, useWording, useWords } from "@/lib/words";

import { ReadOnlyContext } from "./field";
import { Notice } from "./layout";
import { words } from "./words";

const ICONS = {
  pdf: FileText,
  xlsx: FileSpreadsheet,
  xls: FileSpreadsheet,
  image: FileImage,
  eml: Mail,
  other: FileIcon,
};

export function FileLink({ file }: { file: FileRef }) {
  const t = useWords(words);
  const format = useFormat();
  const Icon = ICONS[file.kind];
  return (
    <a
      href={fileUrl(file)}
      download={file.name}
      aria-label={`${t("download", { name: file.name })} ${format.fileSize(file.size)}`}
      className="inline-flex h-7 max-w-full min-w-0 items-center gap-1.5 rounded-md border bg-surface px-2 hover:bg-hover"
    >
      <Icon className="text-muted" />
      <span className="truncate">{file.name}</span>{" "}
      <span className="text-xs whitespace-nowrap text-muted">{format.fileSize(file.size)}</span>
    </a>
  );
}

export function UploadProgress({ name, share }: { name: string; share: number }) {
  const t = useWords(words);
  return (
    <div className="w-full">
      <p className="truncate text-muted">{t("uploading", { name })}</p>
      <div
        role="progressbar"
        aria-label={name}
        aria-valuenow={Math.round(share * 100)}
        className="mt-1 h-1 rounded-full bg-line"
      >
        <div className="h-1 rounded-full bg-primary transition-all" style={{ width: `${share * 100}%` }} />
      </div>
    </div>
  );
}

type DropZoneProps = { label: string; accept?: string; onFiles: (files: File[]) => unknown };

/** Hands over the browser's files. `FileDrop` also uploads them. */
export function DropZone({ label, accept, onFiles }: DropZoneProps) {
  const t = useWords(words);
  const [over, setOver] = useState(false);

  function drag(event: DragEvent) {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  }

  return (
    <label
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      className={clsx(
        "relative flex cursor-pointer flex-col items-center rounded-lg border border-dashed p-4 text-center outline-accent has-focus-visible:outline-2",
        over ? "border-accent bg-accent-soft" : "border-edge hover:bg-sunken",
      )}
    >
      <span className="flex items-center gap-1.5 font-medium">
        <Upload className="text-muted" />
        {label}
      </span>
      <span className="text-xs text-muted">{t("dropOrChoose")}</span>
      <input
        type="file"
        multiple
        accept={accept}
        aria-label={label}
        className="sr-only"
        onChange={(event) => {
          onFiles([...(event.target.files ?? [])]);
          event.target.value = "";
        }}
      />
    </label>
  );
}

type FileDropProps = Omit<DropZoneProps, "onFiles"> & { onUploaded: (files: FileRef[]) => unknown };

/** One file's failure is shown, and does not hold back the others. */
export function FileDrop({ onUploaded, ...zone }: FileDropProps) {
  const { explain } = useWording();
  const [progress, setProgress] = useState<{ name: string; share: number } | null>(null);
  const [errors, setErrors] = useState<string[]>([]);
  const report = (error: unknown) => setErrors((earlier) => [...earlier, explain(error)]);

  async function upload(files: File[]) {
    setErrors([]);
    const uploaded: FileRef[] = [];
    for (const file of files) {
      await uploadFile(file, (share) => setProgress({ name: file.name, share })).then(
        (ref) => uploaded.push(ref),
        report,
      );
    }
    try {
      if (uploaded.length) await onUploaded(uploaded);
    } catch (error) {
      report(error);
    }
    setProgress(null);
  }

  if (use(ReadOnlyContext)) return null;
  return (
    <div className="space-y-2">
      {progress ? <UploadProgress {...progress} /> : <DropZone {...zone} onFiles={upload} />}
      {errors.map((error, index) => (
        <Notice key={index} tone="danger">
          {error}
        </Notice>
      ))}
    </div>
  );
}
