"""A style in short, and the words for its order and materials that the cards' briefs share."""

from collections.abc import Iterator, Mapping
from decimal import Decimal

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.bom_agent import Material
from brain_contracts.chat import Content, FileLink, Row, Table, Text
from brain_contracts.messages import Language, say
from vinmake.cutmake.records import Item, Revision, Rfq, Style
from vinmake.cutmake.specs import UNNAMED_COLOUR, ItemSpec, RequestedTerms
from vinmake.db.base import day_of
from vinmake.wording.formats import format_date, format_delivery, format_money, format_quantity
from vinmake.wording.tables import Cell, cut, facts, figure, headings, joined, percent, row, unit_cost

_CLOTH = ("main_fabric", "contrast_fabric", "lining", "pocketing", "rib", "padding")


def order_facts(item: Item, language: Language) -> Table:
    spec, style = item.spec, item.requested.style
    stated = spec_facts(spec, language)
    if not item.versions:
        stated["quantities"] = quantities(style.quantities, language)
        stated["colours"] = colours(style.colours, language)
    terms = terms_facts(item.rfq.request.terms, language)
    return facts({"client": item.rfq.party} | terms | {name: each for name, each in stated.items() if each})


def main_materials(item: Item, language: Language) -> Iterator[Content]:
    if item.bom is None:
        yield Text(message=say("summary.no_bom"))
        return
    lines = item.bom.content.lines
    cloth = [line for kind in _CLOTH for line in lines if line.kind == kind]
    rows = [row(line.component, details(line, language), amount(line, language)) for line in cloth]
    yield from cut(Table(columns=headings("material", "details", "amount"), rows=rows, figures=[2]), language)
    if kinds := dict.fromkeys(line.kind for line in lines if line.kind not in _CLOTH):
        trims = joined((say(f"material.{kind}") for kind in kinds), language, ", ")
        yield Text(message=say("summary.trims", trims=trims))
    if processes := item.bom.content.processes:
        yield Text(message=say("summary.processes", processes=", ".join(each.name for each in processes)))


def quoted_prices(item: Item, language: Language) -> Iterator[Content]:
    revision = _last_quoted(item)
    if revision is None:
        yield Text(message=say("summary.not_quoted"))
        return
    quotation = revision.quotation
    names = {
        "number": quotation.number,
        "revision": quotation.revision,
        "delivery": format_delivery(quotation),
    }
    valid = say("summary.quoted", date=format_date(quotation.valid_until, language), **names)
    yield Text(message=valid if revision is item.rfq.revision else say("summary.quoted_before", **names))
    rows = [row(*tier) for tier in _prices(item, revision, language)]
    yield Table(columns=headings("quantity", "unit_price"), rows=rows, figures=[0, 1])
    if revision.pdf:
        yield FileLink(file=revision.pdf)


def true_cost(item: Item, language: Language) -> Iterator[Content]:
    """Only for those who see costs."""
    if cost := item.cost:
        lines = item.rfq.revisions[-1].lines if item.rfq.revisions else []
        margins = {
            line.tier.quantity: percent(line.margin, language) for line in lines if line.cost_id == cost.id
        }
        rows = [
            row(
                format_quantity(tier.quantity, language),
                unit_cost(tier.unit_cost, cost.content.sheet.currency, language),
                margins.get(tier.quantity),
            )
            for tier in cost.content.tiers
        ]
        yield Table(columns=headings("quantity", "true_cost", "margin"), rows=rows, figures=[0, 1, 2])


def other_rfqs(db: Session, item: Item, language: Language) -> Iterator[Content]:
    """The same client's, for the same ref in any season."""
    query = select(Item).join(Style).join(Rfq, Rfq.id == Item.rfq_id).where(Item.rfq_id != item.rfq_id)
    ref = (item.spec.style_ref or "").upper()
    same = query.where(Style.client_id == item.rfq.client_id, Style.ref == ref, Style.ref != "")
    if rows := [_other_rfq(each, language) for each in db.scalars(same.order_by(Rfq.number.desc()))]:
        yield Text(message=say("summary.other_rfqs"))
        columns = headings("rfq", "received", "season", "quantities", "unit_price", "outcome")
        yield from cut(Table(columns=columns, rows=rows), language)


def spec_facts(spec: ItemSpec, language: Language) -> dict[str, Cell]:
    tiers, target = quantities(spec.order.tiers, language), spec.target_price
    return {
        "style_ref": spec.style_ref,
        "description": spec.description,
        "category": say("answers.category", category=spec.category) if spec.category else None,
        "season": spec.season,
        "quantities": say("answers.assumed", value=tiers) if tiers and spec.quantity_assumed else tiers,
        "colours": colours({each.name: each.quantity for each in spec.order.colourways}, language),
        "size_ratio": colours(spec.size_ratio, language),
        "target_price": price(target, spec.target_currency, language),
        "files": ", ".join(file.name for file in spec.files),
    }


def terms_facts(terms: RequestedTerms, language: Language) -> dict[str, Cell]:
    return {
        "season": terms.season,
        "delivery": joined([terms.incoterm, terms.named_place], language, " "),
        "currency": terms.currency,
        "quote_by": format_date(terms.quote_by, language) if terms.quote_by else None,
        "ship_by": format_date(terms.ship_by, language) if terms.ship_by else None,
    }


def quantities(tiers: list[int], language: Language) -> str:
    return " / ".join(format_quantity(tier, language) for tier in tiers)


def colours(counts: Mapping[str, int | None], language: Language) -> str:
    named = {name: count for name, count in counts.items() if name != UNNAMED_COLOUR}
    return " · ".join(f"{name} {format_quantity(n, language)}" if n else name for name, n in named.items())


def price(value: Decimal | None, currency: str | None, language: Language) -> str:
    if value is None:
        return ""
    return format_money(value, currency, language) if currency else figure(value, language)


def details(material: Material, language: Language) -> str:
    """What the description already says is not repeated."""
    weight = material.gsm and f"{figure(material.gsm, language)} gsm"
    width = material.width_cm and f"{figure(material.width_cm, language)} cm"
    said = " ".join(material.description.split())
    more = (material.code, material.composition, weight, width, material.colour, material.placement)
    return joined(
        [said, *(each for each in more if each and each.casefold() not in said.casefold())], language
    )


def amount(material: Material, language: Language) -> Cell:
    if material.consumption is None:
        return None
    return say("answers.amount", value=figure(material.consumption, language), unit=material.unit or "")


def _last_quoted(item: Item) -> Revision | None:
    return next(reversed(item.revisions), None)


def _prices(item: Item, revision: Revision, language: Language) -> list[tuple[str, str]]:
    return [
        (
            format_quantity(tier.quantity, language),
            format_money(tier.unit_price, revision.quotation.currency, language),
        )
        for tier in revision.quoted(item).tiers
    ]


def _other_rfq(item: Item, language: Language) -> Row:
    revision, outcome = _last_quoted(item), "declined" if item.declined else item.outcome
    prices = " / ".join(each for _, each in _prices(item, revision, language)) if revision else ""
    cells = row(
        str(item.rfq.number),
        format_date(day_of(item.rfq.created_at), language),
        item.spec.season,
        quantities(item.spec.order.tiers, language),
        joined([prices, revision.quotation.incoterm if revision else None], language, " "),
        say(f"pipeline.stage.{outcome}") if outcome else None,
    ).cells
    return Row(cells=cells, rfq_id=item.rfq_id)
