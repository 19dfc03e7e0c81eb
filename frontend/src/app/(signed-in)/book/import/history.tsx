import { useQuery } from "@tanstack/react-query";
import { use, useState } from "react";

import { Badge, Button, FormDialog, Loaded, ReadOnlyContext, Section, Table } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useFormat, useWords } from "@/lib/words";

import { useSave } from "../_parts/queries";
import { words } from "./words";

const COUNTS = ["new", "changed", "unchanged", "problems"] as const;

export function History({ onUndone }: { onUndone: () => void }) {
  const t = useWords(words);
  const format = useFormat();
  const save = useSave();
  const readOnly = use(ReadOnlyContext);
  const [undoing, setUndoing] = useState<Schemas["ImportView"] | null>(null);
  const query = useQuery({
    queryKey: ["book", "price-imports"],
    queryFn: () => unwrap(api.GET("/book/price-imports")),
  });

  async function undo(import_id: string) {
    await save(api.POST("/book/price-imports/{import_id}/undo", { params: { path: { import_id } } }));
    onUndone();
  }

  return (
    <Section title={t("history")}>
      <Loaded query={query}>
        {(imports) =>
          imports.length === 0 ? (
            <p className="text-muted">{t("noHistory")}</p>
          ) : (
            <Table label={t("history")}>
              <thead>
                <tr>
                  <th>{t("when")}</th>
                  <th>{t("supplier")}</th>
                  <th>{t("file")}</th>
                  {COUNTS.map((count) => (
                    <th key={count} className="figure">
                      {t(count)}
                    </th>
                  ))}
                  <th>
                    <span className="sr-only">{t("undo")}</span>
                  </th>
                </tr>
              </thead>
              <tbody>
                {imports.map((each) => (
                  <tr key={each.id}>
                    <td className="whitespace-nowrap">
                      {format.dateTime(each.created_at)}{" "}
                      <span className="text-muted">{each.imported_by}</span>
                    </td>
                    <td>{each.supplier}</td>
                    <td className="text-muted">{each.file_name}</td>
                    {COUNTS.map((count) => (
                      <td key={count} className="figure">
                        {format.number(each[count])}
                      </td>
                    ))}
                    <td className="text-right">
                      {each.undone_by && <Badge>{t("undoneBy", { name: each.undone_by })}</Badge>}
                      {!each.undone_by && !readOnly && (
                        <Button small onClick={() => setUndoing(each)}>
                          {t("undo")}
                        </Button>
                      )}
                    </td>
                  </tr>
                ))}
              </tbody>
            </Table>
          )
        }
      </Loaded>
      {undoing && (
        <FormDialog
          title={t("undoTitle", { file: undoing.file_name })}
          description={t("undoHint")}
          submitLabel={t("undoImport")}
          onSubmit={() => undo(undoing.id)}
          onClose={() => setUndoing(null)}
        />
      )}
    </Section>
  );
}
