import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";

import { Button, FileLink, Input, Notice, Section, Spinner, useSettled } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { FileRef, Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { useSave } from "../_parts/queries";
import { SupplierInput, useSuppliers } from "../_parts/supplier-input";
import { Changes } from "./changes";
import { type Choices, Columns, Notices, Questions } from "./reading";
import { words } from "./words";

const TYPING_PAUSE_MS = 300;

type Props = { file: FileRef; onDone: (outcome: string | null) => void };

export function Preview({ file, onDone }: Props) {
  const t = useWords(words);
  const { explain } = useWording();
  const save = useSave();
  const suppliers = useSuppliers();
  const [name, setName] = useState("");
  const [email, setEmail] = useState<string | null>(null);
  const [choices, setChoices] = useState<Choices | null>(null);

  const known = suppliers.find(({ values }) => sameName(values.name, name))?.values;
  // Every new supplier has the same preview, so typing a new name does not read the list again.
  const compared = known?.name ?? "";
  const supplier = useSettled(compared, TYPING_PAUSE_MS);
  const query = useQuery({
    queryKey: ["price-list", file.sha256, supplier, choices],
    queryFn: () => unwrap(api.POST("/book/price-imports/preview", { body: { file, supplier, choices } })),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const preview = query.data;
  const isCurrent = supplier === compared && !query.isFetching && !query.isError;
  const count = preview ? preview.new + preview.changed : 0;

  async function submit() {
    const body = { file, supplier: name, email: email ?? "", choices: preview?.choices };
    const done = await save(api.POST("/book/price-imports", { body }));
    onDone(done ? t("imported", { count: done.new + done.changed, supplier: done.supplier }) : t("same"));
  }

  return (
    <>
      <Section title={t("preview")} hint={<FileLink file={file} />}>
        <div className="flex flex-wrap items-start gap-3">
          <SupplierInput
            label={t("supplier")}
            hint={t(known ? "knownSupplier" : name.trim() ? "newSupplier" : "supplierHint")}
            className="w-72 max-w-full"
            autoFocus
            autoComplete="off"
            maxLength={200}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <Input
            label={t("email")}
            hint={t("emailHint")}
            className="w-72 max-w-full"
            type="email"
            value={email ?? known?.email ?? ""}
            onChange={(event) => setEmail(event.target.value)}
          />
          <div className="ml-auto flex gap-2 pt-5">
            <Button onClick={() => onDone(null)}>{t("cancel")}</Button>
            <Button
              variant="primary"
              disabled={!name.trim() || !isCurrent || !hasRows(preview)}
              onClick={submit}
            >
              {count ? t("importCount", { count }) : t("import")}
            </Button>
          </div>
        </div>
      </Section>
      {query.error && <Notice tone="danger">{explain(query.error)}</Notice>}
      {query.isPending && <Spinner label={t("reading")} />}
      {preview && (
        <div aria-busy={!isCurrent} className="space-y-8 aria-busy:opacity-60">
          <Questions preview={preview} choices={choices ?? preview.choices} onChange={setChoices} />
          <Notices preview={preview} />
          <Columns preview={preview} choices={choices ?? preview.choices} onChange={setChoices} />
          <Changes preview={preview} />
        </div>
      )}
    </>
  );
}

function hasRows(preview: Schemas["ListPreview"] | undefined): boolean {
  return Boolean(preview?.changes.length);
}

function sameName(one: string, other: string): boolean {
  const plain = (name: string) => name.trim().replace(/\s+/g, " ").toLowerCase();
  return plain(one) === plain(other);
}
