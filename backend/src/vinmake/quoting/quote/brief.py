"""The quotation card in words, with its one-click edits, for a chat that cannot draw it."""

from datetime import timedelta

from brain_contracts.chat import Content, Row, Shortcut, Table, Text
from brain_contracts.messages import Language, Message, say
from vinmake.cutmake.summary import price
from vinmake.db.base import today
from vinmake.quoting.briefs import exchange_rates, shown
from vinmake.quoting.quote.draft import QuoteDraft, QuoteItem, QuoteTier
from vinmake.quoting.quote.edits import ConfirmHsCode, SetMargin, TakeToday
from vinmake.wording.formats import format_date, format_money, format_quantity
from vinmake.wording.tables import Cell, facts, figure, headings, joined, percent, row, unit_cost


def brief(draft: QuoteDraft, language: Language) -> list[Content]:
    parts: list[Content] = [_terms(draft, language)]
    if rates := [*exchange_rates(draft.rates, language)]:
        parts.append(Table(columns=headings("field", "value", "source"), rows=rates))
    columns = headings("quantity", "true_cost", "unit_price", "margin", "total", "notes")
    for item in draft.items:
        tiers = [_tier(tier, draft, language) for tier in item.tiers]
        parts += [_item(item, draft, language), Table(columns=columns, rows=tiers, figures=[0, 1, 2, 3, 4])]
    for left in draft.unquoted:
        parts.append(
            Text(message=say(f"brief.unquoted.{left.reason}", style=left.style_ref or left.description))
        )
    return parts


def shortcuts(draft: QuoteDraft) -> list[Shortcut]:
    offered = [
        Shortcut(
            say("brief.accept_commission", style=item.label),
            SetMargin(op="set_margin", item_id=item.id, commission=item.commission.value),
        )
        for item in draft.items
        if item.commission.guess
    ]
    for item in draft.items if draft.terms.needs("duty") else []:
        if item.hs.code and not item.hs.confirmed_by and item.duty.value is None:
            confirm = ConfirmHsCode(op="confirm_hs_code", item_id=item.id, code=item.hs.code)
            offered.append(Shortcut(say("brief.confirm_hs", code=item.hs.code, style=item.label), confirm))
    if draft.issued_on < today():
        offered.append(Shortcut(say("brief.date_today"), TakeToday(op="take_newest")))
    return offered


def _terms(draft: QuoteDraft, language: Language) -> Table:
    terms, sources = draft.terms, dict(draft.sources)
    days = terms.lead_time_days
    stated: dict[str, Cell] = {
        "quotation": say("brief.revision", number=draft.number, revision=draft.revision),
        "client": joined([draft.buyer.name, draft.buyer.contact], language),
        "delivery": joined([terms.incoterm, terms.named_place], language, " "),
        "currency": terms.currency,
        "deposit": percent(terms.deposit, language),
        "payment_terms": terms.payment_terms,
        "lead_time_days": say("brief.days", days=days) if days else say("brief.missing"),
        "valid_days": format_date(draft.issued_on + timedelta(days=terms.valid_days), language),
        "notes": terms.notes,
    }
    shares = {
        "vat": terms.vat if terms.domestic else None,
        "insurance": terms.insurance,
        "import_tax": terms.import_tax,
    }
    stated |= {name: percent(share, language) for name, share in shares.items() if share is not None}
    if "incoterm" in sources:
        sources["delivery"] = sources["incoterm"]
    return facts(stated, sources)


def _item(item: QuoteItem, draft: QuoteDraft, language: Language) -> Table:
    shares = {"margin": item.margin, "commission": item.commission, "duty": item.duty}
    stated: dict[str, Cell] = {
        "style": joined([item.style_ref, item.description, item.fabric], language),
        "target_price": price(item.target_price, item.target_currency, language),
        "assumptions": joined(item.assumptions, language, " "),
    }
    stated |= {
        name: shown(each, percent, language) for name, each in shares.items() if each.value is not None
    }
    sources = {name: each.source for name, each in shares.items() if each.source}
    if item.charges:
        stated["charges"] = percent(item.charges, language)
    if draft.terms.needs("duty") and item.hs.code and item.hs.source:
        stated["hs_code"] = item.hs.code if item.hs.confirmed_by else say("brief.guess", value=item.hs.code)
        sources["hs_code"] = item.hs.source
    if item.duty_rate and item.duty_rate.import_tax and draft.terms.import_tax is None:
        stated["import_tax"] = percent(item.duty_rate.import_tax, language)
    return facts(stated, sources)


def _tier(tier: QuoteTier, draft: QuoteDraft, language: Language) -> Row:
    start = (
        format_quantity(tier.id, language),
        unit_cost(tier.cost.unit_cost, draft.cost_currency, language),
    )
    notes: list[Message | None] = [
        say("brief.charge", name=name, amount=unit_cost(each.value, draft.cost_currency, language))
        for name, each in (("freight", tier.freight), ("destination", tier.destination))
        if each.value is not None
    ]
    if load := tier.shipment:
        sizes = {"m3": figure(load.m3, language), "kg": figure(load.kg, language)}
        notes += [say("brief.shipment", cartons=load.cartons, **sizes), tier.freight.source]
    notes.append(tier.override.source)
    if (priced := tier.price) is None:
        return row(*start, say("brief.missing"), None, None, joined(notes, language))
    if priced.total_with_vat:
        notes.append(
            say("brief.with_vat", amount=format_money(priced.total_with_vat, priced.currency, language))
        )
    return row(
        *start,
        format_money(priced.unit_price, priced.currency, language),
        percent(priced.achieved_margin, language),
        format_money(priced.total, priced.currency, language),
        joined(notes, language),
    )
