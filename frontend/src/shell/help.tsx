import { Dialog } from "@/kit";
import { keysOf, type Shortcut, SHORTCUTS } from "@/lib/shortcuts";
import { useWords } from "@/lib/words";

import { shortcutWords, words } from "./words";

export function HelpDialog({ onClose }: { onClose: () => void }) {
  const t = useWords(words);
  const does = useWords<Shortcut>(shortcutWords);
  return (
    <Dialog title={t("keys")} onClose={onClose}>
      <dl className="divide-y">
        {(Object.keys(SHORTCUTS) as Shortcut[]).map((shortcut) => (
          <div key={shortcut} className="flex items-center justify-between gap-4 py-2">
            <dt>{does(shortcut)}</dt>
            <dd className="flex gap-1">
              {keysOf(shortcut).map((key) => (
                <kbd
                  key={key}
                  className="min-w-6 rounded border border-edge bg-sunken px-1.5 py-0.5 text-center font-sans text-xs"
                >
                  {key}
                </kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
