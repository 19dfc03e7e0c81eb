import { useEffect, useEffectEvent } from "react";

export const SHORTCUTS = {
  next: { key: "j", command: false },
  previous: { key: "k", command: false },
  open: { key: "Enter", command: false },
  leave: { key: "Escape", command: false },
  approve: { key: "Enter", command: true },
  acceptGuesses: { key: ".", command: true },
  filter: { key: "/", command: false },
  select: { key: "x", command: false },
  file: { key: "e", command: false },
  spam: { key: "!", command: false },
  undo: { key: "z", command: false },
  assign: { key: "a", command: false },
  snooze: { key: "s", command: false },
  comment: { key: "m", command: false },
  search: { key: "k", command: true },
  chat: { key: "c", command: false },
  newRequest: { key: "n", command: false },
  help: { key: "?", command: false },
};

export type Shortcut = keyof typeof SHORTCUTS;

export function keysOf(shortcut: Shortcut): string[] {
  const { key, command } = SHORTCUTS[shortcut];
  if (!command) return [key];
  return [navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl", key.length === 1 ? key.toUpperCase() : key];
}

/** With `within`, a CSS selector, the key counts only while the focus is inside such an element. */
export function useShortcut(shortcut: Shortcut, act: () => unknown, within?: string): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!isPressed(shortcut, event) || document.querySelector("[role=dialog], [role=menu]")) return;
    if (within && !document.activeElement?.closest(within)) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}

function isPressed(shortcut: Shortcut, event: KeyboardEvent): boolean {
  const { key, command } = SHORTCUTS[shortcut];
  if (key === "Escape" && event.isComposing) return false;
  // A Thai keyboard gives Thai letters, so there a letter is known by its place.
  const pressed = /^\p{Script=Thai}$/u.test(event.key)
    ? event.code.replace("Key", "").replace("Period", ".").toLowerCase()
    : event.key;
  if (pressed !== key || command !== (event.ctrlKey || event.metaKey) || event.altKey) return false;
  // Held down, a key that decides would run on into the next card.
  if (event.repeat && shortcut !== "next" && shortcut !== "previous") return false;
  if (command) return true;
  const typedInto = "input:not([type=checkbox], [type=radio]), textarea, select";
  const keeps = key === "Enter" ? "input, textarea, select, button, a, summary" : typedInto;
  return key === "Escape" || !(event.target instanceof Element && event.target.closest(keeps));
}
