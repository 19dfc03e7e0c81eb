import type { KeyboardEvent } from "react";

/** As in a spreadsheet, Enter and the arrow keys move along the cells that have the same `data-column`. */
export function moveInColumn(event: KeyboardEvent<HTMLElement>): void {
  const { target, key, currentTarget: table } = event;
  if (event.ctrlKey || event.metaKey || event.nativeEvent.isComposing) return;
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  // A list of currencies or units needs the arrows for itself.
  const keys = target instanceof HTMLSelectElement ? ["Enter"] : ["Enter", "ArrowDown", "ArrowUp"];
  const cell = target.closest<HTMLElement>("[data-column]");
  if (!cell || !keys.includes(key)) return;
  event.preventDefault();
  const cells = [...table.querySelectorAll(`[data-column=${cell.dataset.column}]`)];
  const next = cells[cells.indexOf(cell) + (key === "ArrowUp" || event.shiftKey ? -1 : 1)];
  // By then the field has drawn any question about what was typed, and the cursor stays to answer it.
  queueMicrotask(() => {
    if (key !== "Enter" || target.ariaInvalid !== "true") next?.querySelector("input")?.focus();
  });
}
