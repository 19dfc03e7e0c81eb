import type { ComponentType } from "react";

import AnswerView from "./answer";
import BomView from "./bom";
import type { AnyCardViewProps, CardKind, CardViewProps } from "./contract";
import CostView from "./cost";
import DeadlineView from "./deadline";
import DeliveryView from "./delivery";
import GenericView from "./generic";
import HardCasesView from "./hard-cases";
import IntakeView from "./intake";
import LetterView from "./letter";
import OutcomeView from "./outcome";
import PriceRequestView from "./price-request";
import QuotationView from "./quotation";
import ReplyView from "./reply";
import RevisionView from "./revision";
import StyleView from "./style";
import SupplierPricesView from "./supplier-prices";

const views: { [Kind in CardKind]: ComponentType<CardViewProps<Kind>> } = {
  intake: IntakeView,
  style: StyleView,
  bom: BomView,
  cost: CostView,
  quotation: QuotationView,
  reply: ReplyView,
  revision: RevisionView,
  outcome: OutcomeView,
  deadline: DeadlineView,
  letter: LetterView,
  delivery: DeliveryView,
  price_request: PriceRequestView,
  supplier_prices: SupplierPricesView,
  answer: AnswerView,
  hard_cases: HardCasesView,
};

/** The API types a card's draft as a plain object, and its `kind` vouches for the rest. */
export function viewOf(kind: string): ComponentType<AnyCardViewProps> {
  return Object.hasOwn(views, kind)
    ? (views[kind as CardKind] as unknown as ComponentType<AnyCardViewProps>)
    : GenericView;
}
