import { RefreshCw } from "lucide-react";
import { useState } from "react";

import { CardActions, type CardViewProps } from "@/cards";
import { Questions } from "@/cards/shared/questions";
import { Button, Facts, FileLink, Notice } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { DroppedLines } from "./dropped-lines";
import { Materials } from "./materials";
import { Processes } from "./processes";
import { RegenerateDialog } from "./regenerate-dialog";
import { words } from "./words";

export default function BomView(props: CardViewProps<"bom">) {
  const { draft, readOnly, edit, decide } = props;
  const t = useWords(words);
  const { say, word, actionLabel } = useWording();
  const [regenerating, setRegenerating] = useState(false);
  const { bom, files } = draft;
  const isRepeat = draft.questions.some(({ message }) => message.code.startsWith("bom_card.repeat_"));
  const packs = (
    <div className="flex flex-wrap gap-1.5">
      {files.map((file) => (
        <FileLink key={file.sha256} file={file} />
      ))}
    </div>
  );
  return (
    <>
      {draft.started_from && <Notice>{say(draft.started_from)}</Notice>}
      <Questions {...props} />
      <Facts
        facts={[
          [t("category"), word("category", bom.category)],
          [t("techPack"), files.length > 0 ? packs : t("noPack")],
        ]}
      />
      <Materials draft={draft} readOnly={readOnly} edit={edit} />
      <DroppedLines lines={bom.dropped} readOnly={readOnly} onRestore={(id) => edit({ op: "restore", id })} />
      <Processes
        processes={bom.processes}
        files={files}
        onDrop={isRepeat && !readOnly ? (name) => edit({ op: "drop_process", name }) : undefined}
      />
      <CardActions>
        <Button icon={RefreshCw} onClick={() => setRegenerating(true)}>
          {actionLabel("bom", "regenerate")}
        </Button>
      </CardActions>
      {regenerating && (
        <RegenerateDialog
          draft={draft}
          onRegenerate={(hint) => decide("regenerate", hint)}
          onClose={() => setRegenerating(false)}
        />
      )}
    </>
  );
}
