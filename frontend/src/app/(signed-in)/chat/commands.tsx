import { useQuery } from "@tanstack/react-query";
import { type KeyboardEvent, useId, useState } from "react";

import { workflowsQuery } from "@/lib/api/chat";
import { useWording, useWords } from "@/lib/words";

import { words } from "./words";

type Command = { name: string; aliases: string[]; label: string };

/** Vietnamese is often typed without its marks. */
function plain(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("đ", "d");
}

function matching(commands: Command[], typed: string): Command[] {
  const rank = ({ name, aliases, label }: Command) => {
    const names = [name, ...aliases];
    return [
      names.includes(typed),
      names.some((each) => each.startsWith(typed)),
      [...names, plain(label)].some((each) => each.includes(typed)),
    ].indexOf(true);
  };
  return commands.filter((command) => rank(command) >= 0).sort((a, b) => rank(a) - rank(b));
}

/** The menu that a slash opens. The focus stays in the message box, which passes its keys on. */
export function useCommands(text: string, setText: (text: string) => void) {
  const { has, word } = useWording();
  const id = useId();
  const manifests = useQuery(workflowsQuery).data ?? [];
  const [state, setState] = useState({ text, place: 0, closed: false });
  if (state.text !== text) setState({ text, place: 0, closed: false });

  const all = manifests.map(({ name, aliases, description }) => {
    return { name, aliases, label: has(`workflow.${name}`) ? word("workflow", name) : description };
  });
  const typed = plain(text.slice(1));
  const found = text.startsWith("/") && !state.closed ? matching(all, typed) : [];
  const active = found[state.place];
  const point = (place: number) => setState({ ...state, place });
  const pick = ({ name }: Command) => setText(`/${name} `);

  /** Says whether the key was the menu's. */
  function takeKey({ key, shiftKey }: KeyboardEvent): boolean {
    if (!active || shiftKey) return false;
    const isTypedOut = [active.name, ...active.aliases].includes(typed);
    if (key === "ArrowDown" || key === "ArrowUp") {
      const place = (state.place + (key === "ArrowDown" ? 1 : found.length - 1)) % found.length;
      point(place);
      document.getElementById(`${id}-${place}`)?.scrollIntoView({ block: "nearest" });
    } else if (key === "Escape") setState({ ...state, closed: true });
    else if (key === "Tab" || (key === "Enter" && !isTypedOut)) pick(active);
    else return false;
    return true;
  }

  return { id, found, active, activeId: active && `${id}-${state.place}`, point, pick, takeKey };
}

export function CommandMenu({ id, found, active, point, pick }: ReturnType<typeof useCommands>) {
  const t = useWords(words);
  if (!active) return null;
  return (
    <ul
      id={id}
      role="listbox"
      aria-label={t("commands")}
      onMouseDown={(event) => event.preventDefault()}
      className="absolute inset-x-0 bottom-full z-20 mb-1.5 max-h-[min(24rem,45dvh)] max-w-2xl animate-appear overflow-y-auto rounded-lg border bg-surface p-1 shadow-float"
    >
      {found.map((command, place) => (
        <li
          key={command.name}
          id={`${id}-${place}`}
          role="option"
          aria-selected={command === active}
          onPointerMove={() => point(place)}
          onClick={() => pick(command)}
          className="flex cursor-pointer items-baseline justify-between gap-x-4 rounded-md px-2.5 py-1.5 aria-selected:bg-accent-soft max-sm:flex-col"
        >
          <span className="font-medium">{command.label}</span>
          <span className="shrink-0 text-xs text-muted">
            {[command.name, ...command.aliases].map((name) => `/${name}`).join(" · ")}
          </span>
        </li>
      ))}
    </ul>
  );
}
