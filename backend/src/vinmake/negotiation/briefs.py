"""The revision, outcome and deadline cards in words, for a chat that cannot draw them."""

from collections.abc import Iterator
from decimal import Decimal

from brain_contracts.chat import Content, Shortcut, Table, Text
from brain_contracts.messages import Language, Message, say
from vinmake.cutmake.pipeline import stage_name
from vinmake.negotiation.card import PullLever
from vinmake.negotiation.deadlines import DeadlineDraft
from vinmake.negotiation.draft import RevisionDraft, StyleChange
from vinmake.negotiation.outcomes import OutcomeDraft, QuotedPrice, SetOutcome, StyleOutcome
from vinmake.wording.formats import format_money, format_quantity
from vinmake.wording.tables import (
    facts,
    headings,
    percent,
    question_shortcuts,
    questions_table,
    row,
    unit_cost,
)


def revision_brief(draft: RevisionDraft, language: Language) -> list[Content]:
    parts = [part for style in draft.styles for part in _style(style, draft.quoted_terms.currency, language)]
    changes = Table(columns=headings("changes"), rows=[row(change) for change in draft.changes])
    return [*parts, changes, *questions_table(draft.questions)]


def _style(style: StyleChange, currency: str, language: Language) -> Iterator[Content]:
    def money(amount: Decimal | None) -> str | None:
        return format_money(amount, currency, language) if amount else None

    def share(margin: Decimal | None) -> str | None:
        return None if margin is None else percent(margin, language)

    quoted, forecast = style.quoted.get(style.offer.quantity), style.forecast
    stated = {
        "style": style.label,
        "quantity": format_quantity(style.offer.quantity, language),
        "quoted_price": money(quoted.price if quoted else None),
        "target_price": money(style.target),
    }
    if forecast:
        stated |= {
            "margin_at_target": share(forecast.margin_at_target),
            "break_even": unit_cost(forecast.break_even, currency, language),
            "unit_price": money(forecast.price),
            "margin": share(forecast.margin),
        }
    yield facts(stated)
    rows = [
        row(each.label, money(each.saving), money(each.forecast.price), share(each.forecast.margin))
        for each in style.levers
    ]
    if rows:
        yield Table(columns=headings("lever", "saving", "unit_price", "margin"), rows=rows, figures=[1, 2, 3])


def revision_shortcuts(draft: RevisionDraft) -> list[Shortcut]:
    levers = [
        Shortcut(lever.label, PullLever(op="pull_lever", id=style.id, lever=lever.id))
        # A lever's label does not name its style.
        for style in draft.styles
        if style.target and sum(bool(each.target) for each in draft.styles) == 1
        for lever in style.levers
    ]
    return [*question_shortcuts(draft.questions), *levers]


def outcome_brief(draft: OutcomeDraft, language: Language) -> list[Content]:
    rows = [
        row(
            style.label,
            stage_name(style.result.outcome or "quoted"),
            next(
                (_won_at(style, each) for each in style.prices if each.id == style.result.price_id),
                style.result.reason,
            ),
        )
        for style in draft.styles
    ]
    return [
        Table(columns=headings("style", "outcome", "details"), rows=rows),
        *questions_table(draft.questions),
    ]


def outcome_shortcuts(draft: OutcomeDraft) -> list[Shortcut]:
    return question_shortcuts(draft.questions) + [
        Shortcut(
            _won_at(style, price), SetOutcome(op="set_outcome", id=style.id, outcome="won", price_id=price.id)
        )
        for style in draft.styles
        for price in style.prices
        if style.result.outcome in (None, "won") and not style.result.price_id
    ]


def _won_at(style: StyleOutcome, price: QuotedPrice) -> Message:
    figures = price.model_dump(include={"revision", "quantity", "unit_price", "currency"})
    return say("outcome.won_at", style=style.label, **figures)


def deadline_brief(draft: DeadlineDraft, language: Language) -> list[Content]:
    rows = [row(style.label, style.stage) for style in draft.styles]
    return [
        Text(message=say("deadline.near", date=draft.due)),
        Table(columns=headings("style", "stage"), rows=rows),
    ]
