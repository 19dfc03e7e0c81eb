import type { Card, Finding, Schemas } from "@/lib/api/types";

export type Stage = "intake" | "style" | "bom" | "cost" | "quotation" | "reply";

/** The kinds that have a view of their own. Any other is drawn from its schema. */
export type CardKind =
  | Stage
  | "revision"
  | "outcome"
  | "deadline"
  | "letter"
  | "delivery"
  | "price_request"
  | "supplier_prices"
  | "answer"
  | "hard_cases";

type ViewProps<Draft, Edit, Payloads> = {
  card: Card;
  draft: Draft;
  readOnly: boolean;
  /**
   * Edits go one at a time, and reject with an `ApiError` if refused. An edit that sends back a whole list or
   * object should be a function of the draft, so that it builds on the edits queued before it.
   */
  edit: (edit: Edit | ((newest: Draft) => Edit)) => Promise<void>;
  decide: <Action extends keyof Payloads & string>(
    action: Action,
    payload?: Payloads[Action],
  ) => Promise<void>;
  findingsAt: (target: string) => { blockers: Finding[]; warnings: Finding[] };
};

export type CardViewProps<Kind extends CardKind> = ViewProps<
  Schemas["CardDrafts"][Kind],
  Schemas["CardEdits"][Kind],
  Schemas["CardPayloads"][Kind]
>;

export type Values = Record<string, unknown>;

export type AnyCardViewProps = ViewProps<Values, Values, Record<string, Values>>;
