import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { use, useState } from "react";

import { Button, Checkbox, FileDrop, Loaded, Notice, ReadOnlyContext, Section } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { FileRef, Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { useSave } from "../_parts/queries";
import { Entries, type Entry, Problems } from "./entries";
import { type Choices, Mapping, Questions } from "./mapping";
import { words } from "./words";

type What = "clients" | "past-quotations";
type Counts = Schemas["SheetImported"];

export function SheetImport({ what, ...section }: { what: What; title: string; hint: string }) {
  const t = useWords(words);
  const [file, setFile] = useState<FileRef | null>(null);
  const [done, setDone] = useState<Counts | null>(null);
  if (use(ReadOnlyContext)) return null;

  function move(to: FileRef | null, imported: Counts | null = null) {
    setFile(to);
    setDone(imported);
  }

  return (
    <Section {...section} actions={file && <Button onClick={() => move(null)}>{t("another")}</Button>}>
      <div className="space-y-4">
        {done && (
          <Notice tone="success">
            {t("imported", { counts: t(done.changed ? "counts" : "fewerCounts", done) })}
          </Notice>
        )}
        {file ? (
          <Preview what={what} file={file} onDone={(counts) => move(null, counts)} />
        ) : (
          <FileDrop
            label={t("choose")}
            accept=".xlsx,.xlsm,.xls,.csv,.tsv,.txt"
            onUploaded={([first]) => move(first ?? null)}
          />
        )}
      </div>
    </Section>
  );
}

function Preview({ what, file, onDone }: { what: What; file: FileRef; onDone: (counts: Counts) => void }) {
  const t = useWords(words);
  const { say } = useWording();
  const save = useSave();
  const [choices, setChoices] = useState<Choices>({ columns: {} });
  const [leaveOut, setLeaveOut] = useState(false);
  const body = { file, choices, leave_out_problems: leaveOut };
  const query = useQuery({
    queryKey: ["book", "preview", what, file.sha256, choices],
    queryFn: async (): Promise<{ reading: Schemas["SheetReading"]; entries: Entry[] }> =>
      what === "clients"
        ? unwrap(api.POST("/book/clients/preview", { body }))
        : unwrap(api.POST("/book/past-quotations/preview", { body })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const choose = (changes: Partial<Choices>) => setChoices((now) => ({ ...now, ...changes }));
  const run = async () => onDone(await save<Counts>(api.POST(`/book/${what}/import`, { body })));

  return (
    <Loaded query={query}>
      {({ reading, entries }) => {
        const count = (status: Entry["status"]) => entries.filter((entry) => entry.status === status).length;
        const counts = { new: count("new"), changed: count("changed"), known: count("known") };
        const hasProblems = reading.problems.length > 0;
        const waits = query.isFetching || (hasProblems && !leaveOut) || counts.new + counts.changed === 0;
        return (
          <>
            <p className="font-medium wrap-anywhere">{file.name}</p>
            <Mapping reading={reading} choices={choices} onChange={choose} />
            {reading.faults.map((fault) => (
              <Notice key={say(fault)} tone="warning">
                {say(fault)}
              </Notice>
            ))}
            <Questions reading={reading} choices={choices} onChange={choose} />
            <Problems reading={reading} />
            {reading.faults.length === 0 && !reading.unanswered && (
              <>
                {hasProblems && (
                  <Checkbox
                    label={t("leaveOut")}
                    hint={t("leaveOutHint")}
                    checked={leaveOut}
                    onCommit={setLeaveOut}
                  />
                )}
                <div className="flex items-center justify-between gap-3">
                  <p className="font-semibold">{t(counts.changed ? "counts" : "fewerCounts", counts)}</p>
                  <Button variant="primary" disabled={waits} onClick={run}>
                    {t("import")}
                  </Button>
                </div>
                <Entries entries={entries} />
              </>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
