export type { CardViewProps } from "./contract";
export { CardActions } from "./frame/action-slot";
export { FindingNotes } from "./frame/findings";
