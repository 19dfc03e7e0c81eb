"""Drafts the revision card from the last revision, and works a buyer's answer into it."""

from decimal import ROUND_FLOOR, Decimal

from sqlalchemy.orm import Session

from brain_contracts.bom_agent import PackSummary
from brain_contracts.messages import say
from brain_contracts.provenance import FileRef
from brain_contracts.questions import Question
from vinmake.costing.price import selling_price
from vinmake.costing.sheet import Pricing
from vinmake.cutmake.exchange_rates import equal_worth
from vinmake.cutmake.orders import tidy_order
from vinmake.cutmake.plans import PlannedTerms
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
from vinmake.quoting.cost.equivalents import equivalents
from vinmake.quoting.quote.draft import HANDED_OVER_HERE

LONGEST_VALIDITY = 730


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
        quoted_terms=terms,
        terms=rfq.open_plans[-1].content.terms if rfq.open_plans else terms.model_copy(),
        margin_floor=QuotingRates.load(db).margin_floor,
        styles=[_style(db, item) for item in quoted_items(rfq)],
    )
    for style in draft.styles:
        for planned in (plan.content.items.get(style.id) for plan in rfq.open_plans):
            if planned:
                style.offer.prices = {
                    tier: planned.prices[tier] for tier in style.offer.order.tiers if tier in planned.prices
                }
    return draft


def take_asks(db: Session, draft: RevisionDraft, asks: Asks, files: list[list[FileRef]]) -> None:
    """`files` are each style's, as the answer leaves them."""
    for style, ask, newer in zip(draft.styles, asks.styles, files, strict=True):
        if not ask.verdict:
            _take_ask(style, ask, newer)
    told, terms = asks.terms, draft.terms
    if told.incoterm and told.incoterm != terms.incoterm:
        terms.incoterm, terms.named_place = told.incoterm, usual_place(db, told.incoterm, terms)
    terms.named_place = (told.named_place if told.incoterm else None) or terms.named_place
    terms.currency = told.currency or terms.currency
    if asks.more_days:
        terms.valid_days = min(max((draft.valid_until - today()).days, 0) + asks.more_days, LONGEST_VALIDITY)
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
        style.rework, style.notes = "bom", f"{style.notes}\n\n{ask.text}".strip()
        style.alternative = "" if ask.beside else style.alternative


def _style(db: Session, item: Item) -> StyleChange:
    revision, spec = item.revisions[-1], item.spec
    quoted = {}
    for tier in revision.quoted(item).tiers:
        line = revision.line(item, tier.quantity)
        quoted[tier.quantity] = AsQuoted(
            price=tier.unit_price, unit_cost=line and line.tier.unit_cost, pricing=line and _pricing(line)
        )
    first = revision.line(item, min(quoted))
    can_forecast = all(tier.pricing for tier in quoted.values())
    return StyleChange(
        id=item.id,
        label=spec.label,
        quoted=quoted,
        approved_order=spec.order,
        approved_files=spec.files,
        basis=_basis(db, item.cost, first, quoted[min(quoted)])
        if item.cost and first and can_forecast
        else None,
        offer=CounterOffer(order=spec.order, quantity=spec.order.tiers[0]),
        files=spec.files,
    )


def _pricing(line: QuotationLine) -> Pricing | None:
    """A line that was stored without its pricing can be retraced only where nothing was added to FOB."""
    quotation = line.revision.quotation
    if line.pricing or quotation.incoterm not in ("FOB", "FCA"):
        return line.pricing
    return Pricing(quote_currency=quotation.currency, commission=line.commission)


def _basis(db: Session, cost: CostVersion, line: QuotationLine, quoted: AsQuoted) -> CostBasis:
    assert quoted.pricing is not None
    rates, margin = equal_worth(line.currency, line.revision.rates), quoted.pricing.margin
    by_margin = quoted.pricing.model_copy(update={"unit_price": None})
    # Where the price was typed, the margin that it left is the one that the buyer is arguing with.
    if (
        margin is None
        or quoted.price
        != selling_price(line.tier.unit_cost, line.tier.quantity, line.currency, rates, by_margin).unit_price
    ):
        margin = max(line.margin, Decimal(0)).quantize(Decimal("0.0001"), ROUND_FLOOR)
    return CostBasis(
        sheet=cost.content.sheet,
        rates=rates,
        margin=margin,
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
