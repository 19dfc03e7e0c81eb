import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";

import { useWords } from "@/lib/words";

import { Dialog } from "./dialog";
import { Input } from "./field";
import { Loaded } from "./layout";
import { useSettled } from "./search-box";
import { useAttempt } from "./toasts";
import { words } from "./words";

type PickerProps<Item> = {
  title: string;
  initialText?: string;
  search: (text: string) => Promise<Item[]>;
  renderItem: (item: Item) => ReactNode;
  /** The picker closes when this resolves. */
  onPick: (item: Item) => unknown;
  onClose: () => void;
  footer?: ReactNode;
};

/** A dialog that searches as one types. The arrow keys and Enter choose. */
export function SearchPicker<Item>({
  title,
  initialText = "",
  search,
  renderItem,
  onPick,
  onClose,
  footer,
}: PickerProps<Item>) {
  const t = useWords(words);
  const id = useId();
  const { attempt, busy } = useAttempt();
  const [text, setText] = useState(initialText);
  const [active, setActive] = useState(0);
  const client = useQueryClient();
  const settled = useSettled(text, 100);
  const queryFor = (sought: string) => ({
    queryKey: ["picker", id, sought],
    queryFn: () => search(sought.trim()),
    gcTime: 0,
  });
  const found = useQuery({ ...queryFor(settled), placeholderData: keepPreviousData });
  const items = found.data ?? [];

  async function pick(item: Item) {
    await onPick(item);
    onClose();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const next = Math.max(0, Math.min(items.length - 1, active + (event.key === "ArrowDown" ? 1 : -1)));
      setActive(next);
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
    }
    if (event.key === "Enter") {
      event.preventDefault();
      // Quick typists press Enter before the results of their last letters have come.
      void attempt(async () => {
        const item = busy ? undefined : (await client.ensureQueryData(queryFor(text)))[active];
        if (item) await pick(item);
      });
    }
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Input
        label={t("search")}
        className="[&>label]:sr-only"
        placeholder={t("search")}
        role="combobox"
        maxLength={200}
        autoComplete="off"
        aria-expanded
        aria-controls={id}
        aria-activedescendant={items[active] ? `${id}-${active}` : undefined}
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      <ul id={id} role="listbox" aria-label={title} className="-mx-2 mt-2 max-h-[50vh] overflow-y-auto">
        {items.map((item, index) => (
          <li
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            onPointerMove={() => setActive(index)}
            onClick={() => busy || attempt(() => pick(item))}
            className="cursor-pointer rounded-md px-2 py-1.5 aria-selected:bg-hover"
          >
            {renderItem(item)}
          </li>
        ))}
      </ul>
      <Loaded query={found}>
        {() => items.length === 0 && <p className="py-6 text-center text-muted">{t("nothingFound")}</p>}
      </Loaded>
      {footer && <div className="mt-3 border-t pt-3">{footer}</div>}
    </Dialog>
  );
}
