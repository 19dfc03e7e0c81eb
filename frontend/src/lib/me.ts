import { createContext, use } from "react";

import type { Person } from "./api/types";

export const MeContext = createContext<Person | null>(null);

export function useMe(): Person {
  const me = use(MeContext);
  if (!me) throw new Error("useMe needs a signed-in page");
  return me;
}
