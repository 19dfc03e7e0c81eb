import type { CardViewProps } from "@/cards";
import type { Schemas } from "@/lib/api/types";
import { useWording } from "@/lib/words";

/** The style's fields, a way to set them, and where each came from. */
export function useSpec({ draft: { spec, sources }, edit }: CardViewProps<"style">) {
  const { say } = useWording();
  return {
    spec,
    set: (values: Schemas["StyleFields"]) => edit({ op: "set_fields", values }),
    sourceOf: (field: keyof typeof spec) => (spec[field] && sources[field] ? say(sources[field]) : undefined),
  };
}
