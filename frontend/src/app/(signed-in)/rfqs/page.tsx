"use client";

import { useState } from "react";

import { Page, SearchBox, Select, Tabs, useSettled } from "@/kit";
import type { Rfq } from "@/lib/api/types";
import { kept, useKept } from "@/lib/kept";
import { useShortcut } from "@/lib/shortcuts";
import { useWords } from "@/lib/words";

import { stageWords } from "../rfq/words";
import { Board } from "./board";
import { Download } from "./download";
import { RfqTable } from "./table";
import { words } from "./words";

const STAGES = [
  ...(["style", "bom", "cost", "quotation", "reply", "to_send", "quoted"] as const),
  ...(["won", "lost", "expired", "dropped", "declined"] as const),
];
const layout = kept<"table" | "board">("localStorage", "brain.pipeline", "table");

export default function RfqsPage() {
  const t = useWords(words);
  const stageName = useWords(stageWords);
  const shown = useKept(layout);
  const [text, setText] = useState("");
  const [chosenStage, setStage] = useState<Rfq["stage"] | null>(null);
  const q = useSettled(text);
  const stage = shown === "table" ? chosenStage : null;
  useShortcut("filter", () => document.querySelector<HTMLInputElement>("main [type=search]")?.select());

  function showAll(of: Rfq["stage"] | null) {
    setStage(of);
    layout.change(() => "table");
  }

  const actions = (
    <>
      <SearchBox label={t("find")} className="w-64 max-sm:w-full" value={text} onChange={setText} />
      {shown === "table" && (
        <Select
          label={t("stage")}
          className="[&>label]:sr-only"
          none={t("allStages")}
          options={STAGES.map((value) => ({ value, label: stageName(value) }))}
          value={stage}
          onCommit={setStage}
        />
      )}
      <Download sought={{ q, stage }} label={t("export")} />
    </>
  );
  return (
    <Page title={t("title")} actions={actions}>
      <Tabs
        label={t("layout")}
        tabs={(["table", "board"] as const).map((value) => ({ value, label: t(value) }))}
        value={shown}
        onChange={(chosen) => layout.change(() => chosen)}
        className="mb-3"
      >
        {shown === "table" ? <RfqTable sought={{ q, stage }} /> : <Board q={q} onShowAll={showAll} />}
      </Tabs>
    </Page>
  );
}
