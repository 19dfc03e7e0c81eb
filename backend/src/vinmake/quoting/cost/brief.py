"""The cost card in words, with its one-click edits, for a chat that cannot draw it."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial
from typing import get_args

from brain_contracts.chat import Content, Row, Shortcut, Table
from brain_contracts.messages import Language, Message, say
from vinmake.costing.sheet import SHARE_BASES
from vinmake.cutmake.price_book import Offer
from vinmake.cutmake.specs import CostPart
from vinmake.cutmake.summary import colours
from vinmake.quoting.briefs import exchange_rates, shown
from vinmake.quoting.cost.draft import CostDraft, CostLine, ExtraLine
from vinmake.quoting.cost.edits import AcceptGuesses, ConfirmClient
from vinmake.quoting.figures import Sourced
from vinmake.wording.formats import format_quantity
from vinmake.wording.tables import Cell, facts, figure, headings, joined, percent, row, unit_cost


def brief(draft: CostDraft, language: Language) -> list[Content]:
    money = partial(_cost, currency=draft.currency, language=language)
    tiers = [
        say("brief.at_quantity", quantity=format_quantity(each.quantity, language)) for each in draft.tiers
    ]
    parts = [
        row(say(f"part.{part}"), *(money(tier.parts.get(part)) for tier in draft.tiers))
        for part in get_args(CostPart)
        if any(tier.parts.get(part) != 0 for tier in draft.tiers)
    ]
    whole = row(say("heading.true_cost"), *(money(tier.unit_cost) for tier in draft.tiers))
    columns = headings("material", "amount", "waste", "price", "cost", "source")
    stated: dict[str, Cell] = {
        "colours": colours({each.name: each.quantity for each in draft.order.colourways}, language)
    }
    if client := draft.new_client:
        market = say("brief.is_domestic" if client.domestic else "brief.is_foreign")
        stated["new_client"] = joined([client.name, client.address, *client.domains, market], language)
    return [
        *([facts(stated)] if any(stated.values()) else []),
        Table(
            columns=columns, rows=[_line(line, draft, language) for line in draft.lines], figures=[1, 2, 3, 4]
        ),
        Table(columns=headings("field", "value", "source"), rows=[*_rates(draft, language)], figures=[1]),
        Table(
            columns=[say("heading.cost"), *tiers], rows=[*parts, whole], figures=[*range(1, len(tiers) + 1)]
        ),
    ]


def shortcuts(draft: CostDraft) -> list[Shortcut]:
    offered = []
    if (client := draft.new_client) and not client.confirmed_by:
        confirm = ConfirmClient(
            op="confirm_client", name=client.name, address=client.address, domestic=client.domestic
        )
        offered.append(Shortcut(say("brief.confirm_details", name=client.name), confirm))
    bought = [line for line in draft.lines if not line.buyer_supplied_by]
    if any(line.waste.guess for line in bought):
        offered.append(Shortcut(say("brief.accept_waste"), AcceptGuesses(op="accept", waste=True)))
    if draft.sewing_minutes.guess and not draft.flat_cm.value:
        offered.append(Shortcut(say("brief.accept_minutes"), AcceptGuesses(op="accept", sewing_minutes=True)))
    if guessed := [line.id for line in bought if line.price and line.price.confidence == "LOW"]:
        offered.append(
            Shortcut(
                say("brief.accept_prices", count=len(guessed)), AcceptGuesses(op="accept", prices=guessed)
            )
        )
    return offered


def _cost(amount: Decimal | None, currency: str, language: Language) -> Cell:
    return say("brief.missing") if amount is None else unit_cost(amount, currency, language)


def _line(line: CostLine, draft: CostDraft, language: Language) -> Row:
    used = joined([shown(line.consumption, figure, language), say(f"unit.{line.unit}")], language, " ")
    shrinkage = [
        say("brief.charge", name=name, amount=percent(share.value, language))
        for name, share in (("shrink_length", line.shrink_length), ("shrink_width", line.shrink_width))
        if share.value
    ]
    waste = shown(line.waste, percent, language)
    start = (line.material.component, used, joined([waste, *shrinkage], language) if shrinkage else waste)
    if line.buyer_supplied_by:
        return row(*start, None, None, say("brief.buyer_supplies", name=line.buyer_supplied_by))
    if line.price is None:
        return row(*start, say("brief.missing"), None, None)
    offer, costed = line.price.offer, draft.tiers[0].lines.get(line.id) if draft.tiers else None
    each = say("brief.price_per", price=unit_cost(offer.amount, offer.currency, language), unit=offer.per)
    return row(
        *start,
        say("brief.guess", value=joined([each], language)) if line.price.confidence == "LOW" else each,
        _cost(costed.per_garment if costed else None, draft.currency, language),
        joined(
            [line.price.source, line.price.supplier, *_terms(offer, language), line.price.doubt], language
        ),
    )


def _terms(offer: Offer, language: Language) -> Iterator[Message]:
    if offer.moq:
        yield say("brief.moq", value=figure(offer.moq, language), unit=offer.per)
    if offer.order_moq:
        yield say("brief.order_moq", value=figure(offer.order_moq, language), unit=offer.per)
    if offer.moq_policy != "buy_up":
        written = percent if offer.moq_policy == "percent" else _in(offer.currency)
        fee = written(offer.moq_fee, language) if offer.moq_fee else "…"
        yield say(f"brief.moq_policy.{offer.moq_policy}", fee=fee)
    for step in offer.breaks:
        price = unit_cost(step.price, offer.currency, language)
        yield say("brief.price_break", price=price, value=figure(step.minimum, language), unit=offer.per)


def _measures(extra: ExtraLine, language: Language) -> Iterator[Message]:
    if extra.basis == "kg" and extra.weight_kg:
        yield say("brief.garment_weight", value=figure(extra.weight_kg, language))
    if extra.basis == "stitches" and extra.stitches:
        count, unit = figure(extra.stitches, language), figure(extra.stitch_unit, language)
        yield say("brief.stitches", count=count, unit=unit)
    if extra.screens and extra.screen_fee is not None:
        yield say(
            "brief.screens", count=extra.screens, fee=unit_cost(extra.screen_fee, extra.currency, language)
        )


def _labour(draft: CostDraft, language: Language) -> Iterator[Row]:
    def stated(name: Message, sourced: Sourced, written: Callable[[Decimal, Language], str]) -> Row:
        return row(name, shown(sourced, written, language), sourced.source)

    if draft.flat_cm.value:
        yield stated(say("field.flat_cm"), draft.flat_cm, _in(draft.labour_currency))
        return
    yield stated(say("field.sewing_minutes"), draft.sewing_minutes, figure)
    yield stated(say("field.cost_per_minute"), draft.cost_per_minute, _in(draft.labour_currency))
    if not draft.bands_in_force:
        yield stated(say("field.efficiency"), draft.efficiency, percent)
        return
    for tier in draft.tiers:
        name = say("brief.efficiency_at", quantity=format_quantity(tier.quantity, language))
        yield stated(name, tier.efficiency, percent)


def _rates(draft: CostDraft, language: Language) -> Iterator[Row]:
    yield from _labour(draft, language)
    figures: list[tuple[str, Sourced, Callable[[Decimal, Language], str]]] = [
        ("defect", draft.defect, percent)
    ]
    for name in ("annual_rate", "finance_days", "bank_charges"):
        if getattr(draft, name).value is not None:
            figures.append((name, getattr(draft, name), figure if name == "finance_days" else percent))
    if draft.commission:
        figures.append(("commission", draft.commission.share, percent))
    for name, sourced, written in figures:
        yield row(say(f"field.{name}"), shown(sourced, written, language), sourced.source)
    for extra in draft.extras:
        basis = [say(f"brief.basis_of.{extra.basis}"), *_measures(extra, language)]
        title = joined([say("quote.process", name=extra.name), *basis], language)
        amount = shown(extra.amount, percent if extra.basis in SHARE_BASES else _in(extra.currency), language)
        if extra.dismissed_by:
            yield row(title, None, say("brief.dismissed", name=extra.dismissed_by))
        else:
            yield row(title, amount, extra.amount.source)
    yield from exchange_rates(draft.rates, language)


def _in(currency: str) -> Callable[[Decimal, Language], str]:
    return lambda amount, language: unit_cost(amount, currency, language)
