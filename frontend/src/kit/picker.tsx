import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";

import { useWords } from "@/lib/words";

import { Dialog } from "./dialog";
import { Input } from "./field";
import { Loaded } from "./layout";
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
  const found = useQuery({
    queryKey: ["picker", id, text],
    queryFn: () => search(text.trim()),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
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
      const item = items[active];
      if (item && !found.isPlaceholderData && !busy) void attempt(() => pick(item));
    }
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Input
        label={t("search")}
        className="[&>label]:sr-only"
        placeholder={t("search")}
        role="combobox"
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
