import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

/** Rare figures. They start folded, unless one of them is in use. */
export function More({ title, inUse, children }: { title: string; inUse: boolean; children: ReactNode }) {
  const [startsOpen] = useState(inUse);
  return (
    <details open={startsOpen} className="group/more">
      <summary className="flex w-fit items-center gap-1 text-xs text-muted hover:text-ink">
        <ChevronRight className="size-3.5 transition group-open/more:rotate-90" />
        {title}
      </summary>
      <div className="mt-2 space-y-3">{children}</div>
    </details>
  );
}
