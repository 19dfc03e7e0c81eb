"use client";

import { useState } from "react";

import { FileDrop, Notice, Section } from "@/kit";
import type { FileRef } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { Refusal, useWords } from "@/lib/words";

import { History } from "./history";
import { Preview } from "./preview";
import { words } from "./words";

export default function ImportPage() {
  const t = useWords(words);
  const isManager = useMe().roles.includes("manager");
  const [file, setFile] = useState<FileRef | null>(null);
  const [outcome, setOutcome] = useState<string | null>(null);

  function finish(said: string | null) {
    setOutcome(said);
    setFile(null);
  }

  if (file) return <Preview key={file.sha256} file={file} onDone={finish} />;
  return (
    <>
      {outcome && <Notice tone="success">{outcome}</Notice>}
      {isManager && (
        <Section title={t("title")} hint={t("hint")}>
          <FileDrop
            label={t("choose")}
            accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.pdf"
            onUploaded={([first, ...others]) => {
              if (others.length) throw new Refusal(t("oneAtATime"));
              setFile(first ?? null);
            }}
          />
        </Section>
      )}
      <History onUndone={() => setOutcome(null)} />
    </>
  );
}
