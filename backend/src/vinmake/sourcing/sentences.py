"""Reads the prices in running text: sentences, lists, and figures typed after our own quoted lines."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from brain_contracts.messages import Message, say
from vinmake.bom.facts import code_in
from vinmake.bom.materials import kind_named
from vinmake.quoting.cost.glossary import is_term, translate
from vinmake.sourcing.amounts import (
    NUMBER,
    Setting,
    amounts_in,
    bare_figure,
    has_unit,
    read_amount,
    read_terms,
    speaks_of_validity,
)
from vinmake.sourcing.quotes import Doubt, OfferedTerms, Quote
from vinmake.sourcing.vocabulary import has, listed, pattern

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bNo\.)(?<!incl\.)\s+(?=[A-ZĐ])")
_LONGEST_LINE = 1000
_SHORTEST_QUOTED = 12


@dataclass(frozen=True)
class Line:
    text: str
    beside: int | None = None
    """The number of our own line that it follows."""


def lines_of(new_text: str, full_text: str, ours: Mapping[int, str]) -> list[Line]:
    """The new words, and what was typed into the quoted copy of `ours`, which may have been wrapped anew."""
    new = {_tidy(line) for line in new_text.splitlines()}
    lines: list[Line] = []
    number, unread = None, ""
    for written in full_text.splitlines() if ours else new_text.splitlines():
        text, is_quoted = _tidy(written.lstrip("> \t")), written.lstrip().startswith(">")
        for each, wording in ours.items():
            if _shared(text, wording) >= min(len(wording), _SHORTEST_QUOTED) and _is_copy(text, wording):
                number, unread = each, wording
        if unread and text and _is_copy(text, unread):
            length = _shared(text, unread)
            lines.append(Line(text[length:].strip(), number))
            unread = unread[length:].strip()
        elif not is_quoted and (text in new or number):
            lines.append(Line(text, number))
            # Only the words right under our line answer it.
            number = None if text and (text not in new or amounts_in(text)) else number
        elif text:
            number = None
    return [line for line in lines if line.text]


def read_lines(lines: list[Line], source: Message, setting: Setting, is_answer: bool) -> list[Quote]:
    """Terms on a line without a price are the last price's if more prices follow, and else those of all."""
    quotes: list[Quote] = []
    loose: list[tuple[int, str]] = []
    heading = ""
    for line in lines:
        numbered = re.match(
            rf"(?:{pattern('item')}\s*(\d\d?)\b[.):]?|(\d\d?)(?:[):]|[./](?!\d)))\s*", line.text, re.I
        )
        number = int(numbered[1] or numbered[2]) if numbered else None
        for sentence in _SENTENCE_END.split(line.text[numbered.end() if numbered else 0 :]):
            blank = Quote(words=line.text, source=source, subject="", number=number, beside=line.beside)
            found = list(_read_sentence(sentence, blank, heading, setting, is_answer))
            quotes += found
            if found:
                heading = ""
            elif _names_material(sentence) and not has("moq", sentence):
                heading = sentence
                loose += [(len(quotes), sentence)] if speaks_of_validity(sentence) else []
            else:
                loose.append((len(quotes), sentence))
    is_block_each = any(0 < before < len(quotes) and has("moq", text) for before, text in loose)
    for before, sentence in loose:
        is_own = before and is_block_each and not speaks_of_validity(sentence)
        for quote in quotes[before - 1 : before] if is_own else quotes:
            add_terms(quote, sentence, setting)
    return quotes


def _read_sentence(
    sentence: str, blank: Quote, heading: str, setting: Setting, is_answer: bool
) -> Iterator[Quote]:
    is_placed = bool(blank.beside or (blank.number and is_answer))
    if is_placed and not amounts_in(sentence) and (figure := bare_figure(sentence)):
        quote = blank.model_copy(deep=True)
        read_amount(quote, figure, setting)
        yield quote
    for clause in _clauses(sentence):
        amounts = amounts_in(clause)
        amount = next(filter(has_unit, reversed(amounts)), amounts[-1])
        own = _subject(clause, amounts)
        subject = own if _names_material(own) or blank.beside else f"{heading} {own}".strip(" :")
        if not has_unit(amount) and (has("charges", clause) or not (is_placed or _names_material(subject))):
            continue
        quote = blank.model_copy(update={"subject": subject}, deep=True)
        quote.words = quote.words if subject == own else f"{heading} {quote.words}"
        read_amount(quote, amount, setting)
        is_range = re.search(
            rf"(?<![\w.,-]){NUMBER}\s*{pattern('between')}\s*$", clause[: amount.start()], re.I
        )
        if len(amounts) > 1 or (is_range and not re.search(r"\s-\s+$", is_range[0])):
            quote.doubts.append(Doubt(about="amount", message=say("proposal.several_prices")))
        elif has("charges", clause) or has("changes", clause):
            quote.doubts.append(Doubt(about="amount", message=say("proposal.maybe_no_price")))
        add_terms(quote, clause, setting)
        yield quote


def _clauses(sentence: str) -> list[str]:
    """One for each price that names its own material. Quantity bands and old prices stay together."""
    amounts, cuts = amounts_in(sentence), [0]
    for first, second in pairwise(amounts):
        between = sentence[first.end() : second.start()]
        joins = [
            at.end()
            for at in re.finditer(
                rf";|,\s|{pattern('joins')}|(?<=[ก-๛]) (?=[ก-๛])|^ (?=[ก-๛])", between, re.I
            )
        ]
        names_next = [at for at in joins if _names_material(between[at:])]
        if names_next:
            cuts.append(first.end() + names_next[-1])
    return [sentence[start:end] for start, end in pairwise([*cuts, len(sentence)])] if amounts else []


def _subject(clause: str, amounts: list[re.Match[str]]) -> str:
    terms = "|".join(map(pattern, ("moq", "lead_time", "valid")))
    before, after = (
        re.split(terms, part, flags=re.I)[0]
        for part in (clause[: amounts[0].start()], clause[amounts[-1].end() :])
    )
    words = (before if _names_material(before) else f"{before} {after}").replace("|", " ").split()
    filler = {*listed()["filler"].split(), ""}
    while words and words[0].lower().strip(":,.-–•*=>@") in filler:
        del words[0]
    while words and words[-1].lower().strip(":,.-–•*=>@") in filler:
        del words[-1]
    return " ".join(words).strip(" :,.-–").removesuffix("ราคา")


def _names_material(text: str) -> bool:
    return bool(kind_named(text) or code_in(text.upper()) or any(map(is_term, translate(text))))


def add_terms(quote: Quote, text: str, setting: Setting) -> None:
    terms, doubts = read_terms(text, setting)
    own = quote.terms.model_dump(exclude_none=True)
    quote.terms = OfferedTerms(**terms.model_dump() | own)
    quote.doubts += [each for each in doubts if each.about not in own]
    if has("with_tax", text) and not has("negations", text):
        quote.doubts.append(Doubt(about="amount", message=say("proposal.with_tax")))


def _tidy(line: str) -> str:
    return " ".join(unicodedata.normalize("NFC", line[:_LONGEST_LINE]).split())


def _shared(text: str, wording: str) -> int:
    return min(len(text), len(wording))


def _is_copy(text: str, wording: str) -> bool:
    return text.startswith(wording) or wording.startswith(text)
