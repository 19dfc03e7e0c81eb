/** Puts the correction log's paths and values into words. Bookkeeping, such as ids and sources, is left out. */

import type { Card, Schemas } from "@/lib/api/types";
import type { Wording } from "@/lib/words/wording";

import type { Values } from "../contract";
import { fieldWords } from "./history-words";

type Change = Schemas["Change"];
type Described = { what: string; before?: string; after?: string };

const SHARES = new Set([
  ...["margin", "commission", "deposit", "duty", "import_tax", "insurance", "vat", "share"],
  ...["waste", "shrink_length", "shrink_width", "efficiency", "defect", "annual_rate", "bank_charges"],
]);
const FIGURES = new Set([
  ...["amount", "override", "target_price", "freight", "destination", "equals", "moq", "pack"],
  ...["consumption", "gsm", "width_cm", "sewing_minutes", "cost_per_minute", "flat_cm", "finance_days"],
]);
const DATES = new Set(["issued_on", "quote_by", "ship_by", "valid_until"]);
const PREFIXES: Record<string, string> = {
  unit: "unit",
  per: "unit",
  kind: "material",
  category: "category",
  intent: "intent",
  urgency: "urgency",
};
const LONGEST_TEXT = 120;

export function describeChanges(changes: Change[], card: Card, wording: Wording): Described[] {
  const described = changes.flatMap(opened).flatMap((change) => describe(change, card, wording));
  const rowsWithValues = new Set(described.filter((each) => each.field).map((each) => each.row));
  const worthSaying = described.filter((each) => each.field || (each.row && !rowsWithValues.has(each.row)));
  const lines = worthSaying.map(({ row, field, before, after }) => ({
    what: [row, field && `${field}:`].filter(Boolean).join(" · "),
    before,
    after,
  }));
  return [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()];
}

/** The log holds a list without ids, or a new price, as one value. Its parts are what a person changed. */
function opened(change: Change): Change[] {
  const { path, before, after } = change;
  if (JSON.stringify(before ?? null) === JSON.stringify(after ?? null)) return [];
  const isWholeRow = (!before || !after) && nameOf(before ?? after);
  if (isWholeRow || ![before, after].some(hasParts)) return [change];
  const [old, now] = [isRecord(before) ? before : {}, isRecord(after) ? after : {}];
  return Object.keys({ ...old, ...now }).flatMap((key) =>
    opened({ path: [...path, key], before: old[key], after: now[key] }),
  );
}

function describe({ path, before, after }: Change, card: Card, wording: Wording) {
  const row = nameOf(after ?? before) || rowName(card.draft, path);
  const name = path.findLast((part) => part !== "value") ?? "";
  const field = fieldLabel(name, card, wording);
  if (!field || [before, after].some(hasParts)) return { row, field: "", before: "", after: "" };
  return { row, field, before: shown(name, before, wording), after: shown(name, after, wording) };
}

function fieldLabel(name: string, card: Card, { fill, has, word }: Wording): string {
  if (Object.hasOwn(fieldWords, name)) return fill(fieldWords[name as keyof typeof fieldWords]);
  return has(`field.${name}`) || card.draft_schema ? word("field", name) : "";
}

function shown(name: string, value: unknown, wording: Wording): string {
  const { format, word } = wording;
  if (value === null || value === undefined || value === "") return "";
  if (Array.isArray(value)) return value.map((each) => shown(name, each, wording)).join("; ");
  if (typeof value === "boolean") return value ? "✓" : "✗";
  const text = String(value);
  if (SHARES.has(name)) return format.percent(text, 3);
  if (FIGURES.has(name) || typeof value === "number") return format.number(text);
  if (DATES.has(name)) return format.date(text);
  if (PREFIXES[name]) return word(PREFIXES[name], text);
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

function rowName(draft: unknown, path: string[]): string {
  let name = "";
  let node = draft;
  for (const key of path) {
    if (Array.isArray(node)) {
      node = node.find((row) => isRecord(row) && String(row.id) === key) ?? node[Number(key)];
      name = nameOf(node) || name;
    } else node = isRecord(node) ? node[key] : undefined;
  }
  return name;
}

function nameOf(row: unknown): string {
  if (!isRecord(row)) return "";
  const name = row.component ?? row.style_ref ?? row.name ?? row.description;
  return (typeof name === "string" && (name || String(row.address ?? ""))) || nameOf(row.material);
}

function hasParts(value: unknown): boolean {
  return Array.isArray(value) ? value.some(isRecord) : isRecord(value);
}

function isRecord(value: unknown): value is Values {
  return typeof value === "object" && value !== null;
}
