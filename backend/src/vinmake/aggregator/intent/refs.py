"""The style ref in a chat message.

The mail reader leans on labels, capitals and attachments, which chat lacks. Only its vocabulary is shared.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from vinmake.intake.reading.passage import Passage, Span
from vinmake.intake.reading.words import LETTER, Words, without_marks, words_for

_LONGEST_MESSAGE = 4000
_LONGEST_REF = 30
# Atomic groups stand for `*+`, which matches wrongly on a group in Python before 3.11.5, as Debian 12 has.
_TOKEN = rf"(?<![{LETTER}\d])[A-Za-z0-9]+(?>(?:(?:[-/._]|(?<=\d),(?=\d{{3}}\b))[A-Za-z0-9]+)*)(?![{LETTER}])"
_INSIDE_TOKEN = re.compile(
    r"(?i:(?:style|art|ref|model|item|no)\.|(?:style|ref)[-/]?(?=[a-z]+-?\d)|[a-z]{3,}/(?=[a-z]+-?\d))*"
    r"(.+?)(?:(?<=\d)[-/.][a-z]{4,}|(?i:\.(?:pdf|xlsx?|csv|jpe?g|png|zip|eml)))*"
)
_ADDRESS = r"(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+|\b[a-z]{1,2}\d\d? \d[a-z]{2}\b"
_TRADE_WORDS = "bom|cbd|cfr|cif|cmt?|dap|ddp|etd|eta|exw|fca|fob|gsm|lc|moq|net|npl|pls|qty|sam|sl|smv|tt|vs"
_NOT_A_REF = (
    r"<no_refs>|\d{1,4}([-/.])(?:\d\d?|<months>)\1\d{1,4}|\d\d?[-/]?<months>(?:[-/]?\d+)?|20\d\d[-/](?:20)?\d\d"
    rf"|(?:<currencies>|{_TRADE_WORDS})?(?>(?:\d+(?>(?:[.,]\d+)*)k?(?:[-/x](?=\d))?)+)"
    r"(?:k|tr|<pieces>|<dozens>|<measures>|<currencies>|cai|chiec)(?:[-/].*)?"
    rf"|(?:<currencies>|{_TRADE_WORDS})[\d.,/]+k?|(?:\d+k?[-/])+\d+k|x\d+00"
    r"|\d{1,3}(?:[.,]\d)?k|\d+(?:[.,]\d+)*k?/(?:<pieces>|<dozens>|<measures>|m|yds?|yards?|kg|min|cai|met)"
    r"|q(?:t|uo)?-20\d\d-\d+|\d\d?h\d\d|\d\d(?:ss|aw|fw)"
)
_OTHER_NUMBER = (
    r"(?:<other_numbers>|\brfq|\bquotation|\bmst|\bs[dđ]t|เลขที่)(?:[ :#.]|no\b|number\b|s[oố]\b)*\Z"
)
_OTHER_CODE = (
    r"\b(?:po|vat|tax id|mst|pantone|flight|awb|container|tracking|invoice(?= ?(?:no|number|#)))"
    r"(?:[ :#.]|no\b|number\b)*\Z"
)
_LABEL = r"(?:<style_labels>|\bma(?: hang| so)?|\bmau)(?:[ :#.]|no\b|number\b)*\Z|#\Z"
_AMOUNT_BEFORE = (
    rf"(?:[$€£฿@+(×]|<currencies>|<quantity_labels>|\b(?:{_TRADE_WORDS}|x|at|to|by|so luong|gia)"
    r"|\b\d+\)?)[ :]*\Z"
)
_AMOUNT_AFTER = r" ?(?:[%$€£฿₫]|<pieces>|<dozens>|<measures>|<currencies>|(?:k|cai|chiec|bo|sp|ao|dong)\b)"
_SPACED_PREFIX = re.compile(r"(?<![\w/.-])(?:[A-Z]{2,3}|[b-df-hj-np-tv-z]{2,3}) \Z", re.ASCII)


def find_style_ref(text: str) -> str | None:
    """Of several, the first that is not named only for comparison."""
    text = tidy(text)
    passage, spans = Passage(text, vocabulary()), list(ref_spans(text))
    wanted = [span for span in spans if not passage.just_before("compared", span.start)] or spans
    return text[wanted[0].start : wanted[0].end].upper() if wanted else None


@cache
def vocabulary() -> Words:
    """The mail reader's English and Thai. A message is too short to tell Vietnamese by."""
    return words_for("ไทย")


def tidy(text: str) -> str:
    """Plain letters, digits and hyphens for the look-alikes that phones and word processors put in."""
    return re.sub("[‐‑–](?=\\w)", "-", unicodedata.normalize("NFKC", text[:_LONGEST_MESSAGE]))


def ref_spans(text: str) -> Iterator[Span]:
    """Where each ref stands in a tidied text. Bare numbers count only where nothing else is a ref."""
    words = vocabulary()
    text = words.pattern(_ADDRESS).sub(lambda found: "¤" * len(found[0]), text)
    bare, any_found = [], False
    for token in re.finditer(_TOKEN, text):
        inside = _INSIDE_TOKEN.fullmatch(text, *token.span())
        assert inside is not None
        ref, (start, end) = inside[1], inside.span(1)
        digits = sum(map(str.isdigit, ref))
        if not digits or len(ref) > _LONGEST_REF or words.pattern(_NOT_A_REF).fullmatch(ref):
            continue
        before, after = without_marks(text[max(start - 40, 0) : start]), without_marks(text[end : end + 20])
        is_labelled = start > token.start() or bool(words.pattern(_LABEL).search(before))
        if re.search("[A-Za-z]", ref):
            is_ref = _is_code(ref, digits, is_labelled) and not words.pattern(_OTHER_CODE).search(before)
        elif words.pattern(_AMOUNT_AFTER).match(after) or words.pattern(_OTHER_NUMBER).search(before):
            continue
        elif is_labelled:
            is_ref = digits >= 3 and "," not in ref
        elif words.pattern(_AMOUNT_BEFORE).search(before) or not _is_unlike_an_amount(ref):
            continue
        elif prefix := _SPACED_PREFIX.search(before):
            start -= len(prefix[0])
            is_ref = not words.pattern("<no_refs>").fullmatch(prefix[0].strip() + ref)
        else:
            is_address = re.search(r"(?:\S +[A-Z][a-z]+|,) \Z", before) or re.match(
                r" [A-Z][a-z]| \d{3}", after
            )
            bare += [Span(start, end)] if digits >= 4 and not is_address else []
            continue
        if is_ref:
            any_found = True
            yield from _side_by_side(text, start, end)
    if not any_found:
        yield from bare


def _is_code(ref: str, digits: int, is_labelled: bool) -> bool:
    if is_labelled:
        return len(ref) >= 2 and not re.fullmatch(r"\dx*[sl]|\d+-[a-z]{3,}", ref, re.IGNORECASE)
    is_phrase = re.fullmatch(r"[\d.]+-?[a-z]{3,}|[a-z]{5,}\d+|\d+s/\d|\d+/\d+\w*", ref)
    return digits >= 2 and len(ref) >= 3 and not is_phrase and not re.search(r"\d{9}", ref)


def _is_unlike_an_amount(number: str) -> bool:
    """Quantities are round, and years are near."""
    parts = number.split("-")
    if not re.fullmatch(r"\d{3,8}|\d{2,6}-\d{2,6}(?:-\d\d?)?", number) or re.fullmatch(r"20[23]\d", number):
        return False
    return not all(part.endswith(("00", "50")) for part in parts)


def _side_by_side(text: str, start: int, end: int) -> Iterator[Span]:
    """`AB-101/AB-102` is two refs, and `SM/AK/119` one."""
    pieces = text[start:end].split("/")
    are_refs = all(re.fullmatch(r"[A-Za-z]+-?\d{3,}\w?", piece) for piece in pieces)
    for piece in pieces if are_refs else [text[start:end]]:
        yield Span(start, start + len(piece))
        start += len(piece) + 1
