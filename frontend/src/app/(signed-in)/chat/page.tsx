"use client";

import { Paperclip, SquarePen } from "lucide-react";
import { type DragEvent, useState } from "react";

import { Button, Loaded } from "@/kit";
import type { Said } from "@/lib/api/types";
import { randomId } from "@/lib/ids";
import { useShortcut } from "@/lib/shortcuts";
import { useWords } from "@/lib/words";

import { Composer, focusComposer, offerComposer } from "./composer";
import { Scroller } from "./scroller";
import { useThread } from "./thread";
import { Turn } from "./turn";
import { useSlots } from "./use-slots";
import { useTurns } from "./use-turns";
import { useUploads } from "./use-uploads";
import { Welcome } from "./welcome";
import { words } from "./words";

export default function ChatPage() {
  const t = useWords(words);
  const thread = useThread();
  const { stored, turns, busy, send, forget } = useTurns(thread);
  const slots = useSlots(thread, turns);
  const uploads = useUploads(thread.draft);
  const [dragging, setDragging] = useState(false);
  const last = turns.at(-1);
  const asking = busy ? undefined : turns.findLast(({ state }) => state === "answered");

  useShortcut("chat", focusComposer);
  useShortcut("leave", () => document.querySelector<HTMLElement>("[data-card-body]")?.focus());

  function say(said: Partial<Said>) {
    void send({ text: "", files: [], answer: null, ...said, key: randomId() });
    offerComposer();
  }

  function putInBox({ text = "", files = [] }: Partial<Said>) {
    thread.draft.change((now) => ({
      text: [text, now.text].filter(Boolean).join("\n"),
      files: [
        ...files.filter((file) => !now.files.some(({ sha256 }) => sha256 === file.sha256)),
        ...now.files,
      ],
    }));
    focusComposer();
  }

  function takeBack(said: Said) {
    forget(said);
    putInBox(said);
  }

  function startAnew() {
    for (const { said, state } of turns) if (state === "failed" && !said.answer) takeBack(said);
    thread.startAnew();
    offerComposer();
  }

  function drag(event: DragEvent) {
    if (!event.dataTransfer.types.includes("Files")) return;
    // A drop zone on the card has the first claim, and the window's "New request" the last.
    const isOurs = !event.defaultPrevented;
    event.preventDefault();
    const stays =
      event.type === "dragover" || event.currentTarget.contains(event.relatedTarget as Node | null);
    setDragging(isOurs && stays);
    if (!isOurs || event.type !== "drop") return;
    uploads.add([...event.dataTransfer.files]);
    offerComposer();
  }

  return (
    <div onDragOver={drag} onDragLeave={drag} onDrop={drag} className="relative flex h-full flex-col">
      <header className="flex h-10 shrink-0 items-center justify-between border-b pr-2 pl-4">
        <h1 className="font-semibold">{t("chat")}</h1>
        <Button small variant="quiet" icon={SquarePen} disabled={!last} onClick={startAnew}>
          {t("newConversation")}
        </Button>
      </header>
      <Scroller mark={last?.said.key}>
        <Loaded query={stored}>
          {() => (
            <>
              {!last && <Welcome onPick={(text) => putInBox({ text })} />}
              <div role="log" aria-label={t("conversation")} className="space-y-5">
                {turns.map((turn) => (
                  <Turn
                    key={turn.said.key}
                    {...{ turn, slots, busy }}
                    onAnswer={turn === asking ? say : undefined}
                    onSendAgain={() => void send(turn.said)}
                    onTakeBack={() => takeBack(turn.said)}
                  />
                ))}
              </div>
            </>
          )}
        </Loaded>
      </Scroller>
      <div className="mx-auto w-full max-w-6xl px-2 pb-2 sm:px-4 md:px-6 md:pb-3">
        <Composer draft={thread.draft} uploads={uploads} busy={busy} onSend={say} />
      </div>
      {dragging && (
        <div className="pointer-events-none absolute inset-2 z-30 flex animate-appear items-end justify-center rounded-xl border-2 border-dashed border-accent bg-primary/5 pb-20">
          <p className="flex items-center gap-2 rounded-lg bg-primary px-4 py-2.5 text-base font-medium text-white shadow-float">
            <Paperclip />
            {t("dropToAttach")}
          </p>
        </div>
      )}
    </div>
  );
}
