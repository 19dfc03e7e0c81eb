import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useEffect, useRef } from "react";

import { Loaded } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { FileRef } from "@/lib/api/types";

const MARGIN = "bg-sunken text-center font-normal text-muted";

export function SheetCells({ file, sheet, cells }: { file: FileRef; sheet: string; cells: string }) {
  const view = useRef<HTMLDivElement>(null);
  const excerpt = useQuery({
    queryKey: ["cells", file.sha256, sheet, cells],
    queryFn: () =>
      unwrap(
        api.GET("/files/{sha256}/cells", {
          params: { path: { sha256: file.sha256 }, query: { name: file.name, sheet, cells } },
        }),
      ),
    staleTime: Infinity,
  });

  useEffect(() => {
    const row = view.current?.querySelector<HTMLElement>("[data-outline]");
    if (row)
      view.current?.scrollTo({ top: row.offsetTop - (view.current.clientHeight - row.offsetHeight) / 2 });
  }, [excerpt.data]);

  return (
    <div ref={view} className="h-32 @3xl:h-48 overflow-auto rounded-md border">
      <Loaded query={excerpt}>
        {({ columns, rows }) => (
          <table
            aria-label={sheet}
            className="min-w-full text-xs **:[td,th]:border-r **:[td,th]:border-b **:[td,th]:px-1.5 **:[td,th]:py-0.5"
          >
            <thead className="sticky top-0">
              <tr>
                <td className={MARGIN} />
                {columns.map((column) => (
                  <th key={column} className={MARGIN}>
                    {column}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr
                  key={row.number}
                  data-outline={row.chosen || undefined}
                  className={clsx(row.chosen && "bg-accent-soft outline-2 -outline-offset-2 outline-primary")}
                >
                  <th scope="row" className={MARGIN}>
                    {row.number}
                  </th>
                  {row.cells.map((text, index) => (
                    <td key={index} className="align-top">
                      <div
                        title={text}
                        className={clsx("w-max", row.chosen ? "max-w-36" : "max-w-24 truncate")}
                      >
                        {text}
                      </div>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Loaded>
    </div>
  );
}
