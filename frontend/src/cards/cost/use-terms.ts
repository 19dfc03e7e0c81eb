import { useCallback, useMemo, useRef, useState } from "react";

/**
 * The server takes a price's terms only together with its amount. Terms that are chosen first, such as the
 * currency, are held here and go with the amount. An empty `amount` is one that nobody has given.
 */
export function useTerms<Terms extends { amount: string }>(
  stored: Terms,
  send: (changes: Partial<Terms>) => Promise<void>,
) {
  const [held, setHeld] = useState<Partial<Terms>>({});
  const amountsOnTheirWay = useRef(0);

  const change = useCallback(
    async (changes: Partial<Terms>): Promise<void> => {
      if (stored.amount) return send(changes);
      const { amount, ...terms } = changes;
      setHeld((earlier) => ({ ...earlier, ...terms }));
      if (!amount) return amountsOnTheirWay.current > 0 ? send(changes) : undefined;
      amountsOnTheirWay.current += 1;
      await send({ ...held, ...changes }).finally(() => (amountsOnTheirWay.current -= 1));
    },
    [stored.amount, held, send],
  );

  return [useMemo(() => (stored.amount ? stored : { ...stored, ...held }), [stored, held]), change] as const;
}
