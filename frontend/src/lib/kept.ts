import { useSyncExternalStore } from "react";

const values = new Map<string, unknown>();
const listeners = new Set<() => void>();

export type Kept<Value> = { get: () => Value; change: (how: (now: Value) => Value) => void };

/** A value that outlives a reload. Where the browser refuses to store it, it lasts as long as the page. */
export function kept<Value>(
  storage: "localStorage" | "sessionStorage",
  key: string,
  initial: Value,
): Kept<Value> {
  function get(): Value {
    if (!values.has(key)) {
      try {
        values.set(key, JSON.parse(window[storage].getItem(key) ?? ""));
      } catch {
        values.set(key, initial);
      }
    }
    return values.get(key) as Value;
  }

  function change(how: (now: Value) => Value): void {
    values.set(key, how(get()));
    listeners.forEach((listener) => listener());
    try {
      window[storage].setItem(key, JSON.stringify(get()));
    } catch (error) {
      console.warn(error);
    }
  }

  return { get, change };
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useKept<Value>({ get }: Kept<Value>): Value {
  return useSyncExternalStore(subscribe, get);
}
