"""The cost card in words, with its one-click edits, for a chat that cannot draw it."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial
from typing import get_args

from brain_contracts.chat import Content, Row, Shortcut, Table
from brain_contracts.messages import Language, say
from vinmake.cutmake.specs import CostPart
from vinmake.cutmake.summary import colours
from vinmake.quoting.briefs import exchange_rates, shown
from vinmake.quoting.cost.draft import CostDraft, CostLine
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
    if draft.sewing_minutes.guess:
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
    start = (line.material.component, used, shown(line.waste, percent, language))
    if line.buyer_supplied_by:
        return row(*start, None, None, say("brief.buyer_supplies", name=line.buyer_supplied_by))
    if line.price is None:
        return row(*start, say("brief.missing"), None, None)
    offer, costed = line.price.offer, draft.tiers[0].lines.get(line.id) if draft.tiers else None
    each = say("brief.price_per", price=unit_cost(offer.amount, offer.currency, language), unit=offer.per)
    moq = offer.moq and say("brief.moq", value=figure(offer.moq, language), unit=offer.per)
    return row(
        *start,
        say("brief.guess", value=joined([each], language)) if line.price.confidence == "LOW" else each,
        _cost(costed.per_garment if costed else None, draft.currency, language),
        joined([line.price.source, line.price.supplier, moq or None, line.price.doubt], language),
    )


def _rates(draft: CostDraft, language: Language) -> Iterator[Row]:
    figures: list[tuple[str, Sourced, Callable[[Decimal, Language], str]]] = [
        ("sewing_minutes", draft.sewing_minutes, figure),
        ("cost_per_minute", draft.cost_per_minute, _in(draft.labour_currency)),
        ("efficiency", draft.efficiency, percent),
        ("defect", draft.defect, percent),
    ]
    if draft.commission:
        figures.append(("commission", draft.commission.share, percent))
    for name, sourced, written in figures:
        yield row(say(f"field.{name}"), shown(sourced, written, language), sourced.source)
    for extra in draft.extras:
        name = joined([say("quote.process", name=extra.name), say(f"brief.basis_of.{extra.basis}")], language)
        if extra.dismissed_by:
            yield row(name, None, say("brief.dismissed", name=extra.dismissed_by))
        else:
            yield row(name, shown(extra.amount, _in(extra.currency), language), extra.amount.source)
    yield from exchange_rates(draft.rates, language)


def _in(currency: str) -> Callable[[Decimal, Language], str]:
    return lambda amount, language: unit_cost(amount, currency, language)
