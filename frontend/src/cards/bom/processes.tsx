import { X } from "lucide-react";
import { useState } from "react";

import { Badge, IconButton, Section } from "@/kit";
import type { FileRef, Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { Evidence, usePlaceName } from "./evidence";
import { words } from "./words";

type Process = Schemas["Process"];

type Props = { processes: Process[]; files: FileRef[]; onDrop?: (name: string) => Promise<void> };

export function Processes({ processes, files, onDrop }: Props) {
  const t = useWords(words);
  if (processes.length === 0) return null;
  return (
    <Section title={t("processes")} hint={t("processesMean")}>
      <ul className="divide-y rounded-lg border">
        {processes.map((process, index) => (
          <NamedProcess key={index} process={process} files={files} onDrop={onDrop} />
        ))}
      </ul>
    </Section>
  );
}

function NamedProcess({
  process: { kind, name, quote, provenance },
  files,
  onDrop,
}: { process: Process } & Omit<Props, "processes">) {
  const t = useWords(words);
  const { word } = useWording();
  const placeName = usePlaceName();
  const [open, setOpen] = useState(false);
  return (
    <li className="space-y-1 px-4 py-2">
      <div className="flex flex-wrap items-baseline gap-x-3 gap-y-1">
        <Badge>{word("process", kind)}</Badge>
        {name !== word("process", kind) && <span className="font-medium wrap-anywhere">{name}</span>}
        <q className="min-w-0 grow basis-48 wrap-anywhere text-muted">{quote}</q>
        {provenance ? (
          <button
            type="button"
            className="link text-xs"
            aria-label={`${name}: ${placeName(provenance)}`}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {placeName(provenance)}
          </button>
        ) : (
          <span className="text-xs text-muted">{t("inRequest")}</span>
        )}
        {onDrop && <IconButton label={t("drop", { name })} icon={X} onClick={() => onDrop(name)} />}
      </div>
      {open && provenance && <Evidence provenance={provenance} files={files} />}
    </li>
  );
}
