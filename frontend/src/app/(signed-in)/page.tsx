"use client";

import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";

import { CardFrame } from "@/cards/frame/card-frame";
import { Loaded } from "@/kit";
import { cardQuery } from "@/lib/api/queries";
import { MeContext } from "@/lib/me";
import { meQuery } from "@/shell/session";

export default function InboxPage() {
  const card = useQuery({ ...cardQuery(useSearchParams().get("card") ?? ""), refetchInterval: 2000 });
  return (
    <MeContext value={useQuery(meQuery).data ?? null}>
      <main className="h-dvh bg-surface">
        <Loaded query={card}>
          {(data) => <CardFrame key={data.id} card={data} onDecision={card.refetch} />}
        </Loaded>
      </main>
    </MeContext>
  );
}
