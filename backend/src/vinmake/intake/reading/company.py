"""The sender's company, as the mail names it."""

import re

from brain_contracts.mail import Address
from vinmake.intake.reading.words import Words, without_marks
from vinmake.mail.senders import is_free_mail

_NAME_RUN = re.compile(r"(?<![\w@.])[^\W\d_a-z][\w'’-]*(?: (?:& |and )?[^\W\d_a-z][\w'’-]*){0,4}")
_THAI_COMPANY = re.compile(r"บริษัท ?\S.{1,50}? ?จำกัด")
_SIGNATURE_LINES = 8
_LONGEST_NAME = 70


def find_company(message: str, signature: str, sender: Address | None, words: Words) -> str | None:
    lines = (signature or message).splitlines()
    lines = lines[1:_SIGNATURE_LINES] if signature else lines[1:][-4:]
    pieces = [
        piece.strip()
        for line in lines
        for piece in re.split(r" [-–|/] |\||,(?! ?(?i:ltd|inc|llc))", line[:200])
    ]
    names = [piece for piece in pieces if _could_be_name(piece, words)]
    domain = (
        "" if sender is None or is_free_mail(sender.domain) else _letters(sender.domain.partition(".")[0])
    )
    in_domain = [name for name in names if _is_in_domain(name, domain) and sender and name != sender.name]
    legal = [name for name in names if words.find("company_forms", name) and len(name.split()) > 1]
    in_prose = [found[0] for found in _NAME_RUN.finditer(message) if _letters(found[0]) == domain]
    thai = _THAI_COMPANY.findall(message)
    return next(iter([*in_domain, *legal, *in_prose, *thai]), None)


def _could_be_name(piece: str, words: Words) -> bool:
    is_name = 2 < len(piece) <= _LONGEST_NAME and not re.search(r"[@:?!]|www\.|\d{3}", piece)
    is_sentence = len(re.findall(r"\b[a-z]{2,}", piece)) > 2 and not words.pattern("<company_forms>").match(
        piece
    )
    return is_name and not is_sentence and not piece[0].islower() and not words.find("job_words", piece)


def _is_in_domain(name: str, domain: str) -> bool:
    opening = _letters(name)[:6]
    return len(opening) > 2 and domain.startswith(opening)


def _letters(text: str) -> str:
    return re.sub(r"[^a-z]", "", without_marks(text).lower().replace("&", "and"))
