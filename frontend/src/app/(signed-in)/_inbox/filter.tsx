import { ListChecks, ListFilter } from "lucide-react";
import { type KeyboardEvent, useRef } from "react";

import { STAGES, useCardNames } from "@/cards/stages";
import { IconButton, Menu, MenuItem, SearchBox, useAttempt } from "@/kit";
import { useShortcut } from "@/lib/shortcuts";
import { useWords } from "@/lib/words";

import type { Bulk } from "./bulk";
import { words } from "./words";

export type Narrowing = { q: string; kind: string | null };

type Props = {
  narrowing: Narrowing;
  /** Those on the shelf. */
  kinds: string[];
  onChange: (narrowing: Narrowing) => void;
  /** Resolves to whether a card was opened. */
  onEnter: () => Promise<boolean>;
  bulk: Bulk;
};

export function Filter({ narrowing, kinds, onChange, onEnter, bulk }: Props) {
  const t = useWords(words);
  const { stageName } = useCardNames();
  const { attempt } = useAttempt();
  const box = useRef<HTMLInputElement>(null);
  useShortcut("filter", () => box.current?.select());
  const { q, kind } = narrowing;

  function onKeyDown({ key, ctrlKey, metaKey, nativeEvent }: KeyboardEvent) {
    if (nativeEvent.isComposing || ctrlKey || metaKey) return;
    if (key === "Enter") void attempt(async () => (await onEnter()) && box.current?.blur());
    if (key !== "Escape") return;
    onChange({ q: "", kind });
    box.current?.blur();
  }

  return (
    <div className="flex items-center gap-1 border-b p-2">
      <SearchBox
        ref={box}
        label={kind ? t("filterWithin", { kind: stageName(kind) }) : t("filter")}
        className="grow"
        value={q}
        onChange={(text) => onChange({ q: text, kind })}
        onKeyDown={onKeyDown}
      />
      <Menu
        trigger={
          <IconButton
            label={t("byKind")}
            icon={ListFilter}
            className={kind ? "bg-accent-soft text-accent!" : ""}
          />
        }
      >
        {[null, ...new Set([...STAGES, "other_mail", ...kinds, ...(kind ? [kind] : [])])].map((each) => (
          <MenuItem key={each} chosen={each === kind} onSelect={() => onChange({ q, kind: each })}>
            {each ? stageName(each) : t("allKinds")}
          </MenuItem>
        ))}
      </Menu>
      {bulk.eligible.length > 0 && (
        <IconButton
          label={t("tickMails")}
          icon={ListChecks}
          aria-pressed={Boolean(bulk.ticked)}
          onClick={bulk.ticked ? bulk.stop : () => bulk.tick([])}
        />
      )}
    </div>
  );
}
