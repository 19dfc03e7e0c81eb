"""Fills what the rules left empty on the intake card. Each guess blocks until a person has confirmed it."""

from collections.abc import Iterator
from datetime import date

from pydantic import BaseModel

from brain_contracts.mail import Mail, StyleRequest
from brain_contracts.messages import Message, say
from brain_contracts.units import Incoterm
from vinmake.intake.guessing.evidence import LONGEST_SHOWN, Evidence, prompt
from vinmake.intake.mail_card import ANSWERS, GUESSED_TERMS, MOST_STYLES, IntakeDraft
from vinmake.intake.packs import same_ref
from vinmake.intake.reading.dates import find_dates
from vinmake.intake.reading.passage import Passage
from vinmake.intake.style_card import ORDER_QUESTIONS
from vinmake.llm.door import Ask

_LONGEST_NAME = 80
_MOST_TIERS, _MOST_COLOURS, _MOST_GARMENTS = 12, 30, 10**8


class StyleGuess(BaseModel):
    """It has no field for a price, so no mail can have the model set one."""

    style_ref: str | None = None
    description: str | None = None
    quantities: list[int] = []
    colours: list[str] = []


class RequestGuess(BaseModel):
    styles: list[StyleGuess] = []
    season: str | None = None
    incoterm: Incoterm | None = None
    named_place: str | None = None
    quote_by: str | None = None
    ship_by: str | None = None
    buyer_materials: str | None = None
    payment_terms: str | None = None
    delivery_place: str | None = None


def fill_gaps(ask: Ask, draft: IntakeDraft, mail: Mail) -> list[Message]:
    """Gives what to confirm. What a person has edited stays as it is, gaps and all."""
    given = {
        "subject": mail.subject[:LONGEST_SHOWN],
        "text": mail.text[:LONGEST_SHOWN],
        "known_styles": [style.style_ref for style in draft.styles if style.style_ref],
    }
    room = 1000 + 60 * min(len(draft.styles), MOST_STYLES)
    guess = ask(prompt("read-rfq"), RequestGuess, given, max_tokens=room)
    if guess is None:
        return []
    evidence = Evidence(mail.subject, mail.text)
    return [
        *([] if draft.styles_edited_by else _fill_styles(draft, guess.styles[:MOST_STYLES], evidence)),
        *([] if draft.terms_edited_by else _fill_terms(draft, guess, mail, evidence)),
        *_stated_terms(draft, guess, evidence),
    ]


def _fill_styles(draft: IntakeDraft, guesses: list[StyleGuess], evidence: Evidence) -> Iterator[Message]:
    if len(draft.styles) == 1 and not draft.styles[0].style_ref:
        yield from _name_styles(draft, guesses, evidence)
    for style in draft.styles:
        its = [guess for guess in guesses if same_ref(guess.style_ref, style.style_ref)]
        if len(draft.styles) == len(guesses) == 1 and not (style.style_ref and guesses[0].style_ref):
            its = guesses
        # Where the rules found the mail itself unclear, only the buyer or a person can say what is meant.
        unclear = any(
            doubt.code in ORDER_QUESTIONS and doubt.args["style_ref"] in ("", style.style_ref)
            for doubt in draft.style_questions
        )
        if its and not unclear:
            yield from _fill_order(style, its[0], evidence)


def _name_styles(draft: IntakeDraft, guesses: list[StyleGuess], evidence: Evidence) -> Iterator[Message]:
    found = {ref: guess for guess in guesses if (ref := evidence.quoted(guess.style_ref, _LONGEST_NAME))}
    [unnamed] = draft.styles
    if len(found) == 1:
        unnamed.style_ref = next(iter(found))
    elif found:
        # What the rules took for one style's figures may belong to any of these.
        draft.styles = [
            StyleRequest(
                style_ref=ref,
                description=evidence.quoted(guess.description, _LONGEST_NAME) or "",
                text=unnamed.text,
            )
            for ref, guess in found.items()
        ]
    for ref in found:
        yield say("guess.style_ref", value=ref, written=evidence.around(ref))


def _fill_order(style: StyleRequest, guess: StyleGuess, evidence: Evidence) -> Iterator[Message]:
    name = style.style_ref or ""
    if not style.quantities:
        claimed = sorted({each for each in guess.quantities[:_MOST_TIERS] if 0 < each <= _MOST_GARMENTS})
        if counted := {each: written for each in claimed if (written := evidence.counted(each))}:
            style.quantities = list(counted)
            value = " / ".join(map(str, counted))
            yield say("guess.quantities", style=name, value=value, written=counted[style.quantities[0]])
    named = [evidence.quoted(colour, _LONGEST_NAME) for colour in guess.colours[:_MOST_COLOURS]]
    if not style.colours and any(named):
        style.colours = dict.fromkeys(filter(None, named))
        written = evidence.around(next(iter(style.colours)))
        yield say("guess.colours", style=name, value=", ".join(style.colours), written=written)


def _fill_terms(draft: IntakeDraft, guess: RequestGuess, mail: Mail, evidence: Evidence) -> Iterator[Message]:
    terms = draft.terms
    unclear = {question.message.code for question in draft.questions}
    for name in ("season", "incoterm", "named_place", "quote_by", "ship_by"):
        written = evidence.quoted(getattr(guess, name), _LONGEST_NAME)
        if not written or getattr(terms, name) or ANSWERS.get(name) in unclear:
            continue
        value: object = written
        if name == "incoterm":
            value = guess.incoterm
        elif name == "named_place" and (terms.incoterm is None or terms.incoterm != guess.incoterm):
            continue
        elif name in ("quote_by", "ship_by"):
            value = _day(written, draft, mail, evidence)
        if value:
            setattr(terms, name, value)
            yield say(f"guess.{name}", value=value, written=evidence.around(written))


def _day(written: str, draft: IntakeDraft, mail: Mail, evidence: Evidence) -> date | None:
    """The model only points at the words. The rules read them, and take nothing but one clear day ahead."""
    sent = mail.sent_at.date() if mail.sent_at else None
    dates = find_dates(Passage(written, evidence.words), sent, day_first=draft.language != "en")
    days = {
        day for each in [each for each in dates if not each.is_relative] or dates for day in each.readings
    }
    day = days.pop() if len(days) == 1 else None
    return day if day and (sent is None or day >= sent) else None


def _stated_terms(draft: IntakeDraft, guess: RequestGuess, evidence: Evidence) -> Iterator[Message]:
    found = {question.message.code for question in draft.questions}
    for code, stated in GUESSED_TERMS.items():
        if stated not in found and (written := evidence.quoted(getattr(guess, code.removeprefix("guess.")))):
            yield say(code, written=written)
