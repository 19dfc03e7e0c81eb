import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

export function Fold({ summary, children }: { summary: string; children: ReactNode }) {
  return (
    <details className="group">
      <summary className="flex w-fit items-center gap-1 font-medium text-muted hover:text-ink">
        <ChevronRight className="size-3.5 transition group-open:rotate-90" />
        {summary}
      </summary>
      <div className="mt-2">{children}</div>
    </details>
  );
}
