import { createContext, use } from "react";

import type { Format } from "./format";
import { type Args, type Wording, wordingFor, type Words } from "./wording";

export { Refusal, type Words } from "./wording";

export const WordingContext = createContext<Wording>(wordingFor("en", {}));

/** The server's phrases: `say(message)`, `word("unit", "m")` and `explain(error)`. */
export function useWording(): Wording {
  return use(WordingContext);
}

export function useFormat(): Format {
  return useWording().format;
}

/** `const t = useWords(words)`, then `t("saved", { count: 3 })`. */
export function useWords<Key extends string>(words: Record<Key, Words[string]>) {
  const { fill } = useWording();
  return (key: Key, args?: Args) => fill(words[key], args);
}
