"""What the buyer asked that the quotation does not answer."""

import re
import unicodedata
from collections.abc import Callable

from brain_contracts.mail import Mail
from brain_contracts.quotation import BuyerQuotation
from vinmake.replies.words import LATIN_LETTER, any_of, finder, word_lists

_WORDS = word_lists("questions")
_BULLET = re.compile(r"^\s*(?:[-*•–+]|\d{1,2}[.)/]|[a-z]\))\s+")
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_SENTENCE_END = re.compile(r"(?<=[.!?？])\s+|(?:(?<=คะ)|(?<=ค่ะ)|(?<=ครับ)|(?<=หรือไม่))\s+")
_ABBREVIATED = re.compile(rf"{any_of(_WORDS['abbreviations'])}\.$", re.IGNORECASE)
_CLOSING = re.compile(rf"(?:{any_of(_WORDS['particles'])}|[\s.!])+$", re.IGNORECASE)
_ENDING = re.compile(rf"{any_of(_WORDS['endings'])}$", re.IGNORECASE)
_CLAUSE_END = re.compile(rf"[,;–—]\s|\s-\s|{any_of(_WORDS['conjunctions'])}", re.IGNORECASE)
_DEADLINE = re.compile(
    rf"{any_of(_WORDS['deadlines'])}(?:[\s,./-]*(?:\d+(?:st|nd|rd|th)?|{any_of(_WORDS['dates'])}))+",
    re.IGNORECASE,
)
_GROUPING = re.compile(r"(?<=\d)[,. ](?=\d{3}(?!\d))")
_GREETING, _TITLE, _NAME = (any_of(_WORDS[name]) for name in ("greetings", "titles", "names"))
_POLITE = rf"(?:\s*{any_of(_WORDS['particles'])})*"
_ADDRESSEE = re.compile(
    rf"^{_GREETING}{_POLITE}\s*{_TITLE}\s*\S{{1,12}}(?!\S)"
    rf"|(?:^(?:{_GREETING}{_POLITE}\s*)?|(?<!\S){_TITLE}\s*){_NAME}{_POLITE}(?![^\s,.!])"
    rf"|{any_of(_WORDS['surnames'])}"
)
# Mail programs wrap near 72 columns; a shorter line was ended by its writer.
_WRAPPED_WIDTHS = range(55, 100)
_LAST_WORDS = 80


def buyer_questions(mail: Mail, quotation: BuyerQuotation) -> list[str]:
    """Each in the buyer's own words, on one line, in the order asked."""
    quoted = _what_is_quoted(quotation)

    def needs_answer(sentence: str) -> bool:
        return _needs_answer(sentence, quoted)

    return list(dict.fromkeys(filter(needs_answer, sentences_of(mail.text, needs_answer))))


def sentences_of(text: str, asks: Callable[[str], bool]) -> list[str]:
    """Each on one line. A list under a heading that `asks` stays with its heading."""
    passages = _unwrap(unicodedata.normalize("NFC", text), asks)
    return [sentence for passage in passages for sentence in _sentences(passage)]


def is_question(sentence: str) -> bool:
    """It asks for something, and is no courtesy."""
    return _needs_answer(sentence, None)


def _what_is_quoted(quotation: BuyerQuotation) -> re.Pattern[str]:
    """The styles, quantities and terms that a request may name and still ask for just this quotation."""
    names = [quotation.incoterm, *word_lists("incoterms").get(quotation.incoterm, [])]
    names += [quotation.currency, quotation.named_place]
    for item in quotation.items:
        names += [item.style_ref or "", *item.description.split(), f"{item.description.rpartition(' ')[2]}s"]
        for tier in item.tiers:
            names += [str(tier.quantity), *tier.colours, *map(str, tier.colours.values())]
    return re.compile(rf"(?<!\d){any_of(names)}(?!\d)", re.IGNORECASE)


def _unwrap(text: str, asks: Callable[[str], bool]) -> list[str]:
    passages: list[str] = []
    previous = ""
    for line in text.splitlines():
        words = " ".join(_BULLET.sub("", line).split())
        runs_on = len(previous) in _WRAPPED_WIDTHS or (previous and words[:1].islower())
        if words and runs_on and not _BULLET.match(line):
            passages[-1] += f" {words}"
        elif words and _BULLET.match(line) and passages and _introduces_list(passages[-1], words, asks):
            passages[-1] += f" {words}" if passages[-1].endswith(":") else f"; {words}"
        elif words:
            passages.append(words)
        previous = line.strip() if words else ""
    return passages


def _introduces_list(passage: str, point: str, asks: Callable[[str], bool]) -> bool:
    """As "Please confirm:" does, whose points mean nothing alone."""
    introduction, colon, _ = _sentences(passage)[-1].partition(":")
    return bool(colon) and asks(introduction) and not _asks(point)


def _sentences(passage: str) -> list[str]:
    sentences: list[str] = []
    for piece in _SENTENCE_END.split(passage):
        if sentences and _ABBREVIATED.search(sentences[-1]):
            sentences[-1] += f" {piece}"
        else:
            sentences.append(piece)
    return sentences


def _needs_answer(sentence: str, quoted: re.Pattern[str] | None) -> bool:
    text = _ADDRESSEE.sub("", _LINK.sub("", sentence)).replace("’", "'").strip()
    if not _asks(text) or text.endswith(":"):
        return False
    courtesies = finder("questions", "courtesies")
    if courtesies.search(text):
        # A lone word beside a courtesy is a name: "How are you, Mai?"
        others = [each.strip() for each in _CLAUSE_END.split(text) if not courtesies.search(each)]
        return any(
            _asks(clause) and not re.fullmatch(rf"{LATIN_LETTER}+\W*", clause) and _says_more(clause, quoted)
            for clause in others
        )
    return not finder("questions", "answered").search(text) or _says_more(text, quoted)


def _says_more(text: str, quoted: re.Pattern[str] | None) -> bool:
    """Any unknown word counts: a needless question costs a click, and a lost one may cost the order."""
    if quoted is None:
        return True
    rest = quoted.sub(" ", _GROUPING.sub("", _DEADLINE.sub(" ", text)))
    return bool(re.search(r"\w", finder("questions", "answered", "fillers", "particles").sub(" ", rest)))


def _asks(text: str) -> bool:
    text = finder("questions", "not_endings").sub("…", text)
    return bool(
        re.search(r"[^\s?？] ?[?？]", text)
        or finder("questions", "openings").match(text)
        or finder("questions", "requests").search(text)
        or _ENDING.search(_CLOSING.sub("", text[-_LAST_WORDS:]))
    )
