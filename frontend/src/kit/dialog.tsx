import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type FormEvent, type ReactNode, useState } from "react";

import { useWording, useWords } from "@/lib/words";

import { Button, IconButton } from "./button";
import { ReadOnlyContext } from "./field";
import { Notice } from "./layout";
import { words } from "./words";

type DialogProps = {
  title: string;
  description?: string;
  wide?: boolean;
  onClose: () => void;
  children?: ReactNode;
};

/** Open for as long as it is rendered: `{asking && <Dialog … />}`. */
export function Dialog({ title, description, wide, onClose, children }: DialogProps) {
  const t = useWords(words);
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 animate-appear overflow-y-auto bg-black/40 p-3 sm:py-[10vh]">
          <Radix.Content
            {...(description ? {} : { "aria-describedby": undefined })}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className={clsx(
              "relative mx-auto rounded-xl border bg-surface p-5 shadow-float outline-none",
              wide ? "max-w-4xl" : "max-w-lg",
            )}
          >
            <Radix.Title className="pr-8 text-base font-semibold wrap-anywhere">{title}</Radix.Title>
            {description && <Radix.Description className="mt-1 text-muted">{description}</Radix.Description>}
            <div className="mt-4">
              <ReadOnlyContext value={false}>{children}</ReadOnlyContext>
            </div>
            <IconButton label={t("close")} icon={X} onClick={onClose} className="absolute top-4 right-4" />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

type FormDialogProps = DialogProps & {
  submitLabel: string;
  /** The dialog closes when this resolves. If it rejects, the dialog stays, with the cause. */
  onSubmit: () => unknown;
};

export function FormDialog({ submitLabel, onSubmit, children, ...dialog }: FormDialogProps) {
  const t = useWords(words);
  const { explain } = useWording();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const refused = event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]");
    if (refused || busy) return refused?.focus();
    setBusy(true);
    try {
      await onSubmit();
      dialog.onClose();
    } catch (failure) {
      setError(explain(failure));
    }
    setBusy(false);
  }

  return (
    <Dialog {...dialog}>
      <form onSubmit={submit} className="space-y-3">
        {children}
        {error && <Notice tone="danger">{error}</Notice>}
        <div className="flex justify-end gap-2 pt-2">
          <Button onClick={dialog.onClose}>{t("cancel")}</Button>
          <Button type="submit" variant="primary" busy={busy}>
            {submitLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
