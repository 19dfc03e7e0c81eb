import { useState } from "react";

import { Checkbox, FileDrop, FormDialog, Input, Select } from "@/kit";
import type { FileRef, Schemas } from "@/lib/api/types";
import { Refusal, useWording, useWords } from "@/lib/words";

import { useCategories } from "../shared/vocabulary";
import { readPages } from "./page-ranges";
import { words } from "./words";

type Props = {
  draft: Schemas["BomDraft"];
  onRegenerate: (hint: Schemas["Regenerate"]) => Promise<void>;
  onClose: () => void;
};

export function RegenerateDialog({ draft, onRegenerate, onClose }: Props) {
  const t = useWords(words);
  const { actionLabel } = useWording();
  const categories = useCategories(draft.bom.category);
  const [category, setCategory] = useState(draft.bom.category);
  const [pagesText, setPagesText] = useState("");
  const [offered, setOffered] = useState(draft.files);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const files = offered.filter((file) => !leftOut.includes(file.sha256));
  const hasPages = files.some((file) => file.kind === "pdf");

  function offer(uploaded: FileRef[]) {
    setOffered((earlier) => [
      ...new Map([...earlier, ...uploaded].map((file) => [file.sha256, file])).values(),
    ]);
  }

  function include({ sha256 }: FileRef, included: boolean) {
    setLeftOut(included ? leftOut.filter((each) => each !== sha256) : [...leftOut, sha256]);
  }

  function regenerate() {
    const pages = hasPages ? readPages(pagesText) : [];
    if (!pages) throw new Refusal(t("notPages"));
    return onRegenerate({ category, pages, files });
  }

  return (
    <FormDialog
      title={t("regenerateTitle")}
      description={t("regenerateMeans")}
      submitLabel={actionLabel("bom", "regenerate")}
      onSubmit={regenerate}
      onClose={onClose}
    >
      <Select label={t("category")} value={category} options={categories} onCommit={setCategory} />
      {hasPages && (
        <Input
          label={t("pages")}
          hint={t("pagesHint")}
          value={pagesText}
          onChange={(event) => setPagesText(event.target.value)}
        />
      )}
      <fieldset className="min-w-0 space-y-1.5">
        <legend className="text-xs font-medium text-muted">{t("filesToRead")}</legend>
        {offered.map((file) => (
          <Checkbox
            key={file.sha256}
            className="wrap-anywhere"
            label={file.name}
            checked={files.includes(file)}
            onCommit={(included) => include(file, included)}
          />
        ))}
        <FileDrop label={t("addFile")} onUploaded={offer} />
      </fieldset>
    </FormDialog>
  );
}
