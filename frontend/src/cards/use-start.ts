import { useRouter } from "next/navigation";

import { toast } from "@/kit";

import { startWorkflow } from "@/lib/api/queries";
import { cardHref } from "@/lib/routes";
import { useWording } from "@/lib/words";

/** Starts a workflow and opens its card, or says where the card went. */
export function useStart() {
  const router = useRouter();
  const { say } = useWording();
  return async (workflow: string, parameters: Record<string, string>) => {
    const started = await startWorkflow(workflow, parameters);
    if (started.card_id) router.push(cardHref(started.card_id));
    else toast(say(started.answer));
  };
}
