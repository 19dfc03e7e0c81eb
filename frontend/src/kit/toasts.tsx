import { CircleAlert, CircleCheck, TriangleAlert, X } from "lucide-react";
import { useState, useSyncExternalStore } from "react";

import { useShortcut } from "@/lib/shortcuts";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

type Toast = {
  text: string;
  tone: keyof typeof LOOKS;
  undo?: () => unknown;
  unsaved?: string;
  typedBy?: string;
};

const LOOKS = {
  success: { icon: <CircleCheck className="mt-0.5 text-success" />, shownMs: 5000 },
  warning: { icon: <TriangleAlert className="mt-0.5 text-warning" />, shownMs: 12000 },
  danger: { icon: <CircleAlert className="mt-0.5 text-danger" />, shownMs: 12000 },
};
const TIME_TO_UNDO_MS = 15000;
const NONE: Toast[] = [];
const listeners = new Set<() => void>();
let toasts = NONE;

function show(next: Toast[]) {
  toasts = next;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function dismiss(gone: Toast) {
  show(toasts.filter((each) => each !== gone));
}

export function toast(text: string, tone: Toast["tone"] = "success", undo?: Toast["undo"]): void {
  const added = { text, tone, undo };
  const crowdedOut = toasts.filter((each) => !each.unsaved && each.text !== text).slice(0, -2);
  show([...toasts.filter((each) => each.text !== text && !crowdedOut.includes(each)), added]);
  setTimeout(() => dismiss(added), undo ? TIME_TO_UNDO_MS : LOOKS[tone].shownMs);
}

/** It stays until it is closed, since it is the only copy. It may be a cost, so nobody else is shown it. */
export function handBack(text: string, unsaved: string, typedBy: string): void {
  show([...toasts.filter((each) => each.unsaved !== unsaved), { text, tone: "warning", unsaved, typedBy }]);
}

/** Runs what a control asked for, and tells the person if it fails. */
export function useAttempt() {
  const { explain } = useWording();
  const [busy, setBusy] = useState(false);

  async function attempt(action: () => unknown): Promise<void> {
    try {
      const result = action();
      if (!(result instanceof Promise)) return;
      setBusy(true);
      await result;
    } catch (error) {
      toast(explain(error), "danger");
    }
    setBusy(false);
  }

  return { attempt, busy };
}

export function Toasts({ personId }: { personId?: string }) {
  const t = useWords(words);
  const shown = useSyncExternalStore(
    subscribe,
    () => toasts,
    () => NONE,
  ).filter(({ typedBy }) => !typedBy || typedBy === personId);
  const { attempt } = useAttempt();

  function undo(done?: Toast) {
    if (!done?.undo) return;
    dismiss(done);
    void attempt(done.undo);
  }
  useShortcut("undo", () => undo(shown.findLast((each) => each.undo)));

  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 bottom-28 z-60 flex flex-col items-center gap-2 md:right-auto md:bottom-4 md:left-4 md:items-start"
    >
      {shown.map((each) => (
        <div
          key={each.unsaved ?? each.text}
          role={each.tone === "danger" ? "alert" : "status"}
          className="flex max-w-sm animate-appear gap-2.5 rounded-lg border bg-surface p-3 shadow-float"
        >
          {LOOKS[each.tone].icon}
          <div className="min-w-0 wrap-anywhere">
            <p>{each.text}</p>
            {each.unsaved && (
              <textarea
                readOnly
                aria-label={t("unsavedText")}
                value={each.unsaved}
                onFocus={(event) => event.target.select()}
                className="pointer-events-auto mt-2 block field-sizing-content max-h-40 w-full resize-none rounded-md border px-2 py-1.5"
              />
            )}
          </div>
          {each.undo && (
            <button
              className="link pointer-events-auto self-start font-medium whitespace-nowrap"
              onClick={() => undo(each)}
            >
              {t("undo")}
            </button>
          )}
          <button
            aria-label={t("close")}
            onClick={() => dismiss(each)}
            className="pointer-events-auto mt-0.5 self-start text-muted hover:text-ink"
          >
            <X />
          </button>
        </div>
      ))}
    </div>
  );
}
