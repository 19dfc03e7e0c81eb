import { keepPreviousData, useInfiniteQuery, useQueryClient } from "@tanstack/react-query";
import { Lock, Trash2 } from "lucide-react";
import { useState } from "react";

import {
  Badge,
  Button,
  Checkbox,
  FileDrop,
  FileLink,
  FormDialog,
  IconButton,
  Input,
  Loaded,
  Section,
} from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { FileRef, Schemas } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

const PAGE_SIZE = 50;
const WHILE_READING_MS = 1500;

type Document = Schemas["Document"];

const isBeingRead = ({ state }: Document) => state === "waiting" || state === "scanning";

export function Library() {
  const t = useWords(words);
  const me = useMe();
  const client = useQueryClient();
  const [q, setQ] = useState("");
  const [forStaff, setForStaff] = useState(false);
  const [doomed, setDoomed] = useState<FileRef | null>(null);
  const documents = useInfiniteQuery({
    queryKey: ["documents", q],
    queryFn: ({ pageParam: offset }) =>
      unwrap(api.GET("/documents", { params: { query: { q, offset, limit: PAGE_SIZE } } })),
    initialPageParam: 0,
    getNextPageParam: (last, _, offset) => (last.length === PAGE_SIZE ? offset + PAGE_SIZE : null),
    select: ({ pages }) => pages.flat(),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.pages.flat().some(isBeingRead) ? WHILE_READING_MS : false),
  });
  const refresh = () => client.invalidateQueries({ queryKey: ["documents"] });

  async function add(files: FileRef[]) {
    const results = await Promise.allSettled(
      files.map((file) => unwrap(api.POST("/documents", { body: { file, for_staff: forStaff } }))),
    );
    await refresh();
    const refused = results.find((result) => result.status === "rejected");
    if (refused) throw refused.reason;
  }

  async function remove({ sha256 }: FileRef) {
    await unwrap(api.DELETE("/documents/{sha256}", { params: { path: { sha256 } } }));
    await refresh();
  }

  return (
    <Section title={t("stored")}>
      <div className="space-y-3">
        <FileDrop label={t("add")} onUploaded={add} />
        {me.sees_costs && (
          <Checkbox
            label={t("forStaff")}
            hint={t("forStaffHint")}
            checked={forStaff}
            onCommit={setForStaff}
          />
        )}
        <Input
          type="search"
          label={t("byName")}
          className="[&>label]:sr-only"
          placeholder={t("byName")}
          value={q}
          onChange={(event) => setQ(event.target.value)}
        />
        <Loaded query={documents}>
          {(listed) =>
            listed.length ? (
              <ul className="divide-y rounded-lg border">
                {listed.map((each) => (
                  <Row key={each.file.sha256} document={each} onDelete={() => setDoomed(each.file)} />
                ))}
              </ul>
            ) : (
              <p className="text-muted">{t(q ? "noSuchName" : "none")}</p>
            )
          }
        </Loaded>
        {documents.hasNextPage && <Button onClick={() => documents.fetchNextPage()}>{t("older")}</Button>}
      </div>
      {doomed && (
        <FormDialog
          title={t("delete", { name: doomed.name })}
          description={t("deleteHint")}
          submitLabel={t("deleteIt")}
          onSubmit={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </Section>
  );
}

function Row({ document, onDelete }: { document: Document; onDelete: () => void }) {
  const t = useWords(words);
  const { format, say } = useWording();
  return (
    <li className="px-3 py-2">
      <div className="flex items-center gap-2">
        <FileLink file={document.file} />
        {document.audience === "costs" && <Badge icon={Lock}>{t("managers")}</Badge>}
        {isBeingRead(document) && <Badge tone="accent">{t("reading")}</Badge>}
        <span className="ml-auto text-xs whitespace-nowrap text-muted">
          {format.shortDate(document.added_at)}
        </span>
        <IconButton label={t("delete", { name: document.file.name })} icon={Trash2} onClick={onDelete} />
      </div>
      {document.problem && <p className="mt-1 text-xs text-danger">{say(document.problem)}</p>}
    </li>
  );
}
