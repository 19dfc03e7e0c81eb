import type { KeyboardEvent } from "react";

/** As in a spreadsheet, Enter and the arrow keys move along the cells that have the same `data-column`. */
export function moveInColumn(event: KeyboardEvent<HTMLElement>): void {
  const { target, key, currentTarget: table } = event;
  if (!["Enter", "ArrowDown", "ArrowUp"].includes(key) || event.ctrlKey || event.metaKey) return;
  if (!(target instanceof HTMLInputElement) || event.nativeEvent.isComposing) return;
  const column = target.closest<HTMLElement>("[data-column]")?.dataset.column;
  if (!column) return;
  event.preventDefault();
  const fields = [...table.querySelectorAll<HTMLInputElement>(`[data-column=${column}] input`)];
  const next = fields[fields.indexOf(target) + (key === "ArrowUp" || event.shiftKey ? -1 : 1)];
  // By then the field has drawn any question about what was typed, and the cursor stays to answer it.
  queueMicrotask(() => {
    if (key !== "Enter" || target.ariaInvalid !== "true") next?.focus();
  });
}
