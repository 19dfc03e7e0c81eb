import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Card = Schemas["CardView"];
export type CardSummary = Schemas["CardSummary"];
export type FileRef = Schemas["FileRef"];
export type Finding = Schemas["Finding"];
export type InboxCard = Schemas["InboxCard"];
export type Message = Schemas["Message"];
export type Person = Schemas["Person"];
export type Problem = Schemas["Problem"];
export type Provenance = Schemas["Provenance"];
export type Rfq = Schemas["RfqView"];
export type Said = Schemas["Said-Output"];

export type Part = Schemas["TurnView"]["reply"][number];
export type Language = Person["language"];
export type Role = Person["roles"][number];
