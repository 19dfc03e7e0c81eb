import { useQuery } from "@tanstack/react-query";

import { firstHourQuery } from "@/lib/api/queries";
import type { Role, Schemas } from "@/lib/api/types";
import { useMe } from "@/lib/me";

export type Step = Schemas["StepState"]["step"];

const ROLES: Record<Step, Role[]> = {
  company: ["admin"],
  labour: ["manager"],
  overheads: ["manager"],
  margin: ["manager"],
  prices: ["manager"],
  colleagues: ["admin"],
  mailbox: ["admin"],
  model: ["admin"],
  request: ["merchandiser", "manager"],
};

/** Those that this person's roles can take. */
export function useSteps(refetchInterval?: number) {
  const { roles } = useMe();
  return useQuery({
    ...firstHourQuery,
    select: (steps) => steps.filter(({ step }) => ROLES[step].some((role) => roles.includes(role))),
    refetchInterval,
  });
}
