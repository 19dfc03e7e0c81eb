"""Drafts the revision card from the last revision, and works a buyer's answer into it."""

from sqlalchemy.orm import Session

from brain_contracts.bom_agent import PackSummary
from brain_contracts.messages import say
from brain_contracts.provenance import FileRef
from brain_contracts.questions import Question
from vinmake.cutmake.exchange_rates import equal_worth, newest_rate
from vinmake.cutmake.orders import tidy_order
from vinmake.cutmake.plans import PlannedItem, PlannedTerms
from vinmake.cutmake.price_book import has_newer_prices
from vinmake.cutmake.rates import QuotingRates
from vinmake.cutmake.records import CostVersion, Item, QuotationLine, Rfq
from vinmake.cutmake.specs import Colourway, Order
from vinmake.db.base import today
from vinmake.intake.answer_drafts import with_newer
from vinmake.intake.packs import packs_naming
from vinmake.negotiation.asks import Ask, Asks, quoted_items
from vinmake.negotiation.draft import AsQuoted, CostBasis, CounterOffer, RevisionDraft, StyleChange, Swap
from vinmake.negotiation.levers import MOST_TIERS, with_tiers
from vinmake.negotiation.margins import pricing_kept
from vinmake.quoting.cost.equivalents import equivalents
from vinmake.quoting.quote.draft import HANDED_OVER_HERE

LONGEST_VALIDITY = 730
_LONGEST_NOTE = 2000


def draft_revision(db: Session, rfq: Rfq) -> RevisionDraft:
    last = rfq.revisions[-1].quotation
    valid_days = min(max((last.valid_until - last.issued_on).days, 1), LONGEST_VALIDITY)
    terms = PlannedTerms(
        incoterm=last.incoterm, named_place=last.named_place, currency=last.currency, valid_days=valid_days
    )
    draft = RevisionDraft(
        rfq_id=rfq.id,
        number=last.number,
        revision=last.revision,
        valid_until=last.valid_until,
        is_imported=rfq.is_as_imported,
        is_closed=rfq.is_closed,
        quoted_terms=terms,
        terms=rfq.open_plans[-1].content.terms if rfq.open_plans else terms.model_copy(),
        margin_floor=QuotingRates.load(db).margin_floor,
        styles=[_style(db, item) for item in quoted_items(rfq)],
    )
    for style in draft.styles if rfq.open_plans else []:
        prices = rfq.open_plans[-1].content.items.get(style.id, PlannedItem()).prices
        style.offer.prices = {
            tier: price for tier, price in prices.items() if tier in style.offer.order.tiers
        }
    return draft


def take_asks(
    db: Session, draft: RevisionDraft, asks: Asks, files: list[list[FileRef]], is_buyers: bool
) -> None:
    """`files` are each style's, as the answer leaves them. Words that are not the buyer's may hold costs."""
    told, terms = asks.terms, draft.terms
    if told.incoterm:
        usual = (
            terms.named_place if told.incoterm == terms.incoterm else usual_place(db, told.incoterm, terms)
        )
        draft.set_terms(incoterm=told.incoterm, named_place=told.named_place or usual)
    draft.set_terms(currency=told.currency or terms.currency)
    if asks.more_days:
        days_left = max((draft.valid_until - today()).days, 0)
        draft.set_terms(valid_days=min(days_left + asks.more_days, LONGEST_VALIDITY))
    for style, ask, newer in zip(draft.styles, asks.styles, files, strict=True):
        if not ask.verdict:
            _take_ask(style, ask, newer)
            if ask.respecifies and is_buyers:
                style.notes = f"{style.notes} {ask.changes}".strip()[:_LONGEST_NOTE]
    doubts = [*asks.doubts, *(say("negotiation.other_style", style=ref) for ref in asks.other_styles)]
    if asks.longer_validity and not asks.more_days:
        doubts.append(say("negotiation.how_long"))
    draft.questions += [Question(message=doubt) for doubt in doubts]


def take_packs(draft: RevisionDraft, rfq: Rfq, packs: list[PackSummary]) -> list[list[FileRef]]:
    """Each style's files with these among them. What may have gone to the wrong place becomes a question."""
    specs, found = [item.spec for item in quoted_items(rfq)], []
    doubts = [pack.problem for pack in packs if pack.problem]
    for style, spec in zip(draft.styles, specs, strict=True):
        newer = [pack.file for pack in packs_naming(packs, spec.style_ref, len(specs)) if not pack.problem]
        found.append(with_newer(style.files, newer) if newer else style.files)
        if style.files and len(found[-1]) > len(style.files):
            doubts.append(say("negotiation.beside_the_pack", style=style.label, file=newer[-1].name))
    unused = (
        pack.file for pack in packs if not pack.problem and not any(pack.file in files for files in found)
    )
    doubts += [say("negotiation.file_unused", file=file.name) for file in unused]
    draft.questions += [Question(message=doubt) for doubt in doubts]
    return found


def usual_place(db: Session, incoterm: str, before: PlannedTerms) -> str:
    """FOB Haiphong must not become DDP Haiphong."""
    if HANDED_OVER_HERE.isdisjoint({incoterm, before.incoterm}):
        return before.named_place
    return next((place for term, place in QuotingRates.load(db).own_places.items() if term == incoterm), "")


def _take_ask(style: StyleChange, ask: Ask, files: list[FileRef]) -> None:
    offer, is_new_pack = style.offer, files != style.files
    if ask.is_new_order:
        tiers = ask.quantities if ask.replaces else [*offer.order.tiers, *ask.quantities]
        offer.order = with_tiers(offer.order, tiers[-MOST_TIERS:])
    if ask.colours and sum(filter(None, ask.colours.values())) == offer.order.tiers[0]:
        colourways = [Colourway(name=name, quantity=count) for name, count in ask.colours.items()]
        offer.order = tidy_order(Order(tiers=offer.order.tiers, colourways=colourways))
    style.targets |= ask.targets
    new = [quantity for quantity in ask.quantities if quantity not in style.quoted]
    named = (*ask.targets, *new, *ask.quantities, offer.quantity, *offer.order.tiers)
    offer.quantity = next(quantity for quantity in named if quantity in offer.order.tiers)
    style.files = files
    if ask.respecifies or is_new_pack:
        style.rework = "bom"
        style.alternative = "" if ask.beside else style.alternative


def _style(db: Session, item: Item) -> StyleChange:
    revision, spec = item.revisions[-1], item.spec
    quoted = {}
    for tier in revision.quoted(item).tiers:
        line = revision.line(item, tier.quantity)
        quoted[tier.quantity] = AsQuoted(
            price=tier.unit_price, unit_cost=line and line.tier.unit_cost, pricing=line and pricing_kept(line)
        )
    first = revision.line(item, min(quoted))
    can_forecast = all(tier.pricing for tier in quoted.values())
    return StyleChange(
        id=item.id,
        label=spec.label,
        quoted=quoted,
        approved_order=spec.order,
        approved_files=spec.files,
        basis=_basis(db, item.cost, first) if item.cost and first and can_forecast else None,
        offer=CounterOffer(order=spec.order, quantity=spec.order.tiers[0]),
        files=spec.files,
        is_won=item.outcome == "won",
    )


def _basis(db: Session, cost: CostVersion, line: QuotationLine) -> CostBasis:
    """With today's exchange rates, since the quotation card will take them."""
    then = line.revision.rates
    newest = [newest_rate(db, *rate.pair) or rate for rate in then]
    rates = equal_worth(line.currency, newest)
    return CostBasis(
        sheet=cost.content.sheet,
        rates=rates,
        has_newer_rates=rates != equal_worth(line.currency, then),
        swaps=_swaps(db, cost),
        has_newer_prices=has_newer_prices(db, cost.content.price_ids),
    )


def _swaps(db: Session, cost: CostVersion) -> list[Swap]:
    found: dict[tuple[str, object], Swap] = {}
    for each in equivalents(db, cost):
        bought, entry = cost.content.sheet.materials[each.index], each.entry
        label = say(
            "lever.swap", material=bought.name, article=entry.article.name, supplier=entry.supplier or "—"
        )
        first = Swap(
            id=f"swap:{each.line_id}:{entry.material_id}",
            material_id=entry.material_id,
            line_ids=[],
            lines={},
            rates=each.rates,
            label=label,
        )
        swap = found.setdefault((bought.article or each.line_id, entry.material_id), first)
        swap.line_ids.append(each.line_id)
        swap.lines[each.index] = each.line
    return list(found.values())
