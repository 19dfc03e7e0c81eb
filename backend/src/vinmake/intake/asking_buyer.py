"""What the intake and style cards still need from the buyer, in words that are meant for the buyer."""

from collections.abc import Iterable, Iterator

from brain_contracts.bom_agent import PackSummary
from brain_contracts.messages import Message, say
from brain_contracts.questions import Question
from vinmake.intake.mail_card import IntakeDraft
from vinmake.intake.packs import packs_for
from vinmake.intake.style_card import ORDER_QUESTIONS, StyleDraft

_ASKED_AS = dict.fromkeys(ORDER_QUESTIONS, "ask.confirm_quantity") | {
    "mail.unclear_target": "ask.target",
    "mail.several_incoterms": "ask.incoterm",
    "mail.unclear_quote_date": "ask.quote_date",
    "mail.unclear_ship_date": "ask.ship_date",
    "mail.linked_files": "ask.attach_files",
    "mail.refs_disagree": "ask.which_styles",
    "style.refs_disagree": "ask.which_pack",
}


def from_intake(draft: IntakeDraft) -> list[Message]:
    points = list[Message]()
    for style in draft.styles:
        packs = packs_for(style, draft.styles, draft.packs)
        points += _gaps(
            style.style_ref or style.description or draft.title,
            bool(packs),
            style.quantities,
            style.colours.values(),
        )
    return [
        *points,
        *_unreadable(draft.packs),
        *_reworded([*_unsettled(draft.questions), *draft.style_questions]),
    ]


def from_style(draft: StyleDraft) -> list[Message]:
    spec = draft.spec
    tiers, counts = (
        [] if spec.quantity_assumed else spec.order.tiers,
        [each.quantity for each in spec.order.colourways],
    )
    gaps = _gaps(spec.style_ref or spec.description, bool(spec.files), tiers, counts)
    return [*gaps, *_unreadable(draft.packs), *_reworded(_unsettled(draft.questions))]


def _gaps(name: str, has_pack: bool, tiers: list[int], counts: Iterable[int | None]) -> Iterator[Message]:
    counts = list(counts)
    if not has_pack:
        yield say("ask.pack", style_ref=name)
    if not tiers:
        yield say("ask.quantity", style_ref=name)
    if not counts:
        yield say("ask.colours", style_ref=name)
    elif tiers and None in counts:
        yield say("ask.colour_split", style_ref=name)


def _unreadable(packs: list[PackSummary]) -> list[Message]:
    return [say("ask.file_again", file=pack.file.name) for pack in packs if pack.problem]


def _unsettled(questions: list[Question]) -> list[Message]:
    return [question.message for question in questions if not question.settled_by]


def _reworded(questions: list[Message]) -> list[Message]:
    return [
        Message(code=_ASKED_AS[each.code], args=each.args) for each in questions if each.code in _ASKED_AS
    ]
