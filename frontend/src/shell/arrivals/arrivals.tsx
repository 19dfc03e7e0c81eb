import { MailPlus } from "lucide-react";
import { useRouter } from "next/navigation";
import { createContext, type ReactNode, use, useState } from "react";

import { toast } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { cardHref } from "@/lib/routes";
import { useWords } from "@/lib/words";

import { NewRequestDialog, type Way } from "./new-request";
import { isMail, type Receipt, useReceipts } from "./receipts";
import { useWindowDrop } from "./use-window-drop";
import { words } from "./words";

const NewRequestContext = createContext<() => void>(() => undefined);

export function useNewRequest() {
  return use(NewRequestContext);
}

/** The ways in for a request: the "New request" dialog, and files dropped anywhere on the window. */
export function Arrivals({ children }: { children: ReactNode }) {
  const t = useWords(words);
  const router = useRouter();
  const [way, setWay] = useState<Way | null>(null);
  const [packs, setPacks] = useState<File[]>([]);
  const { receipts, setReceipts, receive } = useReceipts();

  function close() {
    setWay(null);
    setPacks([]);
    setReceipts([]);
  }

  /** Where all went well the first card opens. Otherwise the dialog stays, and says what became of each. */
  function conclude(all: Receipt[]) {
    const cardIds = all.map(({ arrival }) => (arrival?.outcome === "new" ? arrival.card_id : null));
    const [first] = cardIds;
    if (!first || cardIds.includes(null)) return setWay((shown) => shown ?? "mail");
    close();
    router.push(cardHref(first));
    if (all.length > 1) toast(t("received", { count: all.length }));
  }

  async function takeMails(files: File[]) {
    setWay("mail");
    conclude(await receive(files));
  }

  function takeTyped(arrival: Schemas["Arrival"]) {
    const all = [{ name: t("typedRequest"), share: 1, arrival }];
    setReceipts(all);
    conclude(all);
  }

  function takeFiles(files: File[]) {
    if (files.some(isMail)) return void takeMails(files);
    setPacks((earlier) => [...earlier, ...files]);
    setWay("typed");
  }

  const dragging = useWindowDrop(takeFiles);
  return (
    <NewRequestContext value={() => setWay("mail")}>
      {children}
      {way && (
        <NewRequestDialog
          {...{ way, setWay, packs, setPacks, receipts }}
          onFiles={takeFiles}
          onTyped={takeTyped}
          onClose={close}
        />
      )}
      {dragging && !way && (
        <div className="pointer-events-none fixed inset-2 z-40 flex animate-appear items-end justify-center rounded-xl border-2 border-dashed border-accent bg-primary/5 pb-16">
          <p className="flex items-center gap-2 rounded-lg bg-primary px-4 py-2.5 text-base font-medium text-white shadow-float">
            <MailPlus />
            {t("dropToStart")}
          </p>
        </div>
      )}
    </NewRequestContext>
  );
}
