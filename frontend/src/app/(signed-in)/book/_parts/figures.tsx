import { useQuery } from "@tanstack/react-query";

import { Loaded, Section } from "@/kit";
import { api } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useFormat, useWords } from "@/lib/words";

import { type Column, Fields } from "./columns";
import { figuresQuery, useSave } from "./queries";
import { words } from "./words";

type Figures = Schemas["StampedFigures"]["values"];

/** Some of the figures of which the factory has one each, with who set them. */
export function FigureFields({
  columns,
  ...section
}: {
  title: string;
  hint?: string;
  columns: Column<Figures>[];
}) {
  const t = useWords(words);
  const format = useFormat();
  const save = useSave();
  const query = useQuery(figuresQuery);

  function stamped(column: Column<Figures>): Column<Figures> {
    const stamp = query.data?.stamps[column.name];
    const said = stamp?.on && t("stamp", { name: stamp.by, date: format.date(stamp.on) });
    return {
      ...column,
      hint:
        column.hint && said ? (
          <>
            {column.hint}
            <p className="mt-1 text-ink">{said}</p>
          </>
        ) : (
          said || column.hint
        ),
    };
  }

  return (
    <Section {...section}>
      <Loaded query={query}>
        {({ values }) => (
          <Fields
            className="max-w-3xl rounded-lg border p-4 md:grid-cols-3"
            columns={columns.map(stamped)}
            values={values}
            onChange={(changes) =>
              save(
                api.PUT("/book/figures", {
                  body: { seen: values, wanted: { ...values, ...changes } as Figures },
                }),
              )
            }
          />
        )}
      </Loaded>
    </Section>
  );
}
