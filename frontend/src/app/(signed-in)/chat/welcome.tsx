import { useQuery } from "@tanstack/react-query";
import { MessageSquare } from "lucide-react";

import { Empty } from "@/kit";
import { workflowsQuery } from "@/lib/api/chat";
import { useWords } from "@/lib/words";

import { examples, words } from "./words";

const EXAMPLES = Object.keys(examples) as (keyof typeof examples)[];

export function Welcome({ onPick }: { onPick: (text: string) => void }) {
  const t = useWords({ ...words, ...examples });
  const workflows = useQuery(workflowsQuery).data ?? [];
  return (
    <Empty icon={MessageSquare} title={t("welcome")} hint={t("welcomeHint")}>
      <ul aria-label={t("examples")} className="space-y-1.5">
        {EXAMPLES.filter((name) => workflows.some((workflow) => workflow.name === name)).map((name) => (
          <li key={name}>
            <button
              type="button"
              onClick={() => onPick(t(name))}
              className="w-full rounded-md border px-3 py-1.5 text-left hover:bg-hover"
            >
              {t(name)}
            </button>
          </li>
        ))}
      </ul>
      <p className="mt-4 text-xs text-balance text-muted">{t("keptFor")}</p>
    </Empty>
  );
}
