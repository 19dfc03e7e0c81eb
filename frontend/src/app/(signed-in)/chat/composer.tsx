import { ArrowUp, Paperclip } from "lucide-react";
import { type ClipboardEvent, type KeyboardEvent, useEffect, useRef } from "react";

import { Button, toast, useAttempt } from "@/kit";
import { type Kept, useKept } from "@/lib/kept";
import { Refusal, useWords } from "@/lib/words";

import { Attachments } from "./attachments";
import { CommandMenu, useCommands } from "./commands";
import { type Draft, NO_DRAFT } from "./thread";
import type { Uploads } from "./use-uploads";
import { words } from "./words";

// The limits of `Said`, checked here so that a message that is too long stays in the box.
const LONGEST_MESSAGE = 10_000;
const MOST_FILES = 50;
// Safari ends a composition before its Enter arrives, and marks that key only with this code.
const COMPOSING = 229;

export function focusComposer(): void {
  document.querySelector<HTMLElement>("[data-composer]")?.focus();
}

/** On a phone the focus would bring up the keyboard, over the reply. */
export function offerComposer(): void {
  if (matchMedia("(pointer: fine)").matches) focusComposer();
}

type Props = { draft: Kept<Draft>; uploads: Uploads; busy: boolean; onSend: (draft: Draft) => void };

export function Composer({ draft, uploads, busy, onSend }: Props) {
  const t = useWords(words);
  const { text, files } = useKept(draft);
  const setText = (text: string) => draft.change((now) => ({ ...now, text }));
  const commands = useCommands(text, setText);
  const sending = useAttempt();
  const chooser = useRef<HTMLInputElement>(null);
  const isEmpty = !text.trim() && files.length + uploads.pending.length === 0;
  useEffect(offerComposer, []);

  async function send() {
    if (!(await uploads.finished())) throw new Refusal(t("settleFiles"));
    const { text, files } = draft.get();
    if (text.length > LONGEST_MESSAGE) throw new Refusal(t("tooLong", { most: LONGEST_MESSAGE }));
    if (files.length > MOST_FILES) throw new Refusal(t("tooManyFiles", { most: MOST_FILES }));
    if (!text.trim() && files.length === 0) return;
    draft.change(() => NO_DRAFT);
    onSend({ text: text.trim(), files });
  }

  function submit() {
    if (isEmpty || sending.busy) return;
    if (busy) toast(t("stillAnswering"), "warning");
    else void sending.attempt(send);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || event.keyCode === COMPOSING) return;
    if (!commands.takeKey(event)) {
      if (event.key !== "Enter" || event.shiftKey) return;
      if (!event.repeat) submit();
    }
    event.preventDefault();
    event.stopPropagation();
  }

  function onPaste(event: ClipboardEvent) {
    const pasted = [...event.clipboardData.files];
    // Cells copied from a spreadsheet come with a picture of themselves.
    const isText =
      event.clipboardData.getData("text/plain") && event.clipboardData.types.includes("text/html");
    if (pasted.length === 0 || isText) return;
    event.preventDefault();
    uploads.add(pasted);
  }

  return (
    <div className="group relative rounded-lg border border-edge bg-surface shadow-xs has-[textarea:focus]:border-accent has-[textarea:focus]:ring-2 has-[textarea:focus]:ring-accent/20">
      <div className="not-group-focus-within:hidden">
        <CommandMenu {...commands} />
      </div>
      <Attachments draft={draft} uploads={uploads} />
      <div className="flex items-end gap-1 p-1.5">
        <Button
          variant="quiet"
          icon={Paperclip}
          aria-label={t("attach")}
          title={t("attach")}
          className="aspect-square px-0!"
          onClick={() => chooser.current?.click()}
        />
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={(event) => {
            uploads.add([...(event.target.files ?? [])]);
            event.target.value = "";
            offerComposer();
          }}
        />
        <textarea
          data-composer
          aria-label={t("message")}
          aria-autocomplete="list"
          aria-controls={commands.active && commands.id}
          aria-activedescendant={commands.activeId}
          placeholder={t("placeholder")}
          enterKeyHint="send"
          rows={1}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
          className="field-sizing-content max-h-[30dvh] min-w-0 grow resize-none self-center py-1.5 outline-none placeholder:truncate placeholder:text-faint pointer-coarse:text-[1rem] pointer-coarse:leading-6"
        />
        <Button
          variant="primary"
          icon={ArrowUp}
          aria-label={t("send")}
          title={t("send")}
          busy={sending.busy}
          disabled={isEmpty || busy}
          className="aspect-square px-0!"
          onClick={() => {
            submit();
            offerComposer();
          }}
        />
      </div>
    </div>
  );
}
