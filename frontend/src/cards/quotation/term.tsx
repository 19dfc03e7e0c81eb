import type { ReactNode } from "react";

import { FindingNotes } from "@/cards";
import type { Schemas } from "@/lib/api/types";
import { useWording } from "@/lib/words";

import type { Draft, PartProps, Terms } from "./quote";

type Props = { draft: Draft; name: keyof Terms; className?: string; children: ReactNode };

/** A term's field, with its source and its findings beneath it. */
export function Term({ draft, name, className, children }: Props) {
  const { say } = useWording();
  const source = draft.sources[name];
  const isEmpty = draft.terms[name] === null || draft.terms[name] === "";
  return (
    <div data-target={name} className={className}>
      {children}
      {source && !isEmpty && <p className="mt-1 text-xs wrap-anywhere text-muted">{say(source)}</p>}
      <FindingNotes target={name} />
    </div>
  );
}

export function termSetter(edit: PartProps["edit"]) {
  return (values: Schemas["QuoteTerms-Input"]) => edit({ op: "set_terms", values });
}
