import clsx from "clsx";
import { Tabs } from "radix-ui";
import { type ReactNode, useState } from "react";

import { useWords, type Words } from "@/lib/words";

const words = { evidence: { en: "Documents", vi: "Tài liệu", th: "เอกสาร" } } satisfies Words;

export type Evidence = { key: string; title: string; content: ReactNode };

type Props = {
  evidence: Evidence[];
  /** Leaves more of the width to the work. */
  narrow?: boolean;
  children: ReactNode;
};

/** The work on the left and its documents, one at a time, on the right. On a narrow card they come last. */
export function WithEvidence({ evidence, narrow, children }: Props) {
  const t = useWords(words);
  const [chosen, setChosen] = useState<string | null>(null);
  const shown = evidence.find(({ key }) => key === chosen) ?? evidence[0];
  return (
    <div
      className={clsx(
        "grid grid-cols-1 items-start gap-6",
        narrow
          ? "@3xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]"
          : "@3xl:grid-cols-[minmax(0,4fr)_minmax(0,3fr)]",
      )}
    >
      <div className="@container space-y-6">{children}</div>
      <Tabs.Root value={shown?.key} onValueChange={setChosen} className="top-3 @3xl:sticky">
        <Tabs.List aria-label={t("evidence")} className="mb-2 flex flex-wrap gap-1">
          {evidence.map(({ key, title }) => (
            <Tabs.Trigger
              key={key}
              value={key}
              className="h-7 max-w-52 truncate rounded-md px-2 font-medium text-muted only:bg-transparent! only:px-0 only:font-semibold hover:text-ink aria-selected:bg-hover aria-selected:text-ink"
            >
              {title}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {evidence.map(({ key, content }) => (
          <Tabs.Content key={key} value={key} className="overflow-y-auto @3xl:max-h-[calc(100dvh-8rem)]">
            {content}
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </div>
  );
}
