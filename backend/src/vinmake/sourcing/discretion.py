"""Keeps the buyer out of a mail to a supplier, who may well sell to the buyer's other factories."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from anyascii import anyascii

from vinmake.bom.terms import vocabulary
from vinmake.cutmake.mentions import name_words
from vinmake.cutmake.price_book import Article
from vinmake.cutmake.records import Rfq
from vinmake.mail.senders import is_free_mail
from vinmake.quoting.cost import glossary
from vinmake.sourcing.vocabulary import listed

_SHORTEST_NAME = 3
_LONGEST_FIGURE = 4
_PIECE = re.compile(r"[^\W\d_]+|\d+")
_CLAUSE_END = re.compile(r"[;\n|]|,(?!\d)")
# A brand may be made of the trade's own words, as Blue Thread is, but it is then quoted or labelled.
_MARKED = re.compile(
    r"(?<![\w\"'])[\"“'‘][^\"“”'‘’]*[\"”'’]|\b(?:brand|logo|style|buyer|ref|po)\s*[:#][^,;\n]*", re.I
)


def private_names(rfq: Rfq) -> list[str]:
    client, sender = rfq.client, rfq.request.sender
    companies = [*([client.name, *client.aliases] if client else []), rfq.request.company or ""]
    domains = [*(client.domains if client else []), *([sender.domain] if sender else [])]
    names = [" ".join(name_words(company)) for company in companies]
    names += [word for name in names for word in name.split() if not _is_trade_word(word)]
    names += [domain.partition(".")[0] for domain in domains if not is_free_mail(domain)]
    refs = [*rfq.style_refs, rfq.quotation_number, f"RFQ {rfq.number}", sender.name if sender else None]
    return sorted({each for each in [*companies, *names, *refs] if each and len(each) >= _SHORTEST_NAME})


def names_in(text: str, names: Iterable[str]) -> list[str]:
    """In any case, and with or without accents, spaces and hyphens."""
    return [name for name in names if _pattern(anyascii(name)).search(anyascii(text))]


def specification(article: Article, names: list[str]) -> str:
    """A BOM may hold a brand that is on no record, so only the trade's words and figures are kept."""
    parts: list[str] = []
    for text in (article.name, article.description, article.composition, article.colour):
        text = _MARKED.sub(" ", unicodedata.normalize("NFC", text or ""))
        for name in sorted(names, key=len, reverse=True):
            text = _pattern(name).sub(" ", text)
        for clause in _CLAUSE_END.split(text):
            kept = " ".join(filter(None, map(_trade_part, clause.split()))).strip(" -/&:")
            is_new = not {*glossary.tokens(kept)} <= {*glossary.tokens(" ".join(parts))}
            if is_new and not kept.isdigit() and not names_in(kept, names):
                parts.append(kept)
    for figure, unit, signs in ((article.gsm, "gsm", ("gsm", "g/m")), (article.width_cm, "cm", ("cm", '"'))):
        if figure and not any(sign in part.lower() for part in parts for sign in signs):
            parts.append(f"{round(figure)} {unit}")
    return ", ".join(parts)[:400]


def _trade_part(chunk: str) -> str:
    tokens = glossary.tokens_of_chunk(chunk)
    if all(map(_is_trade_word, tokens)):
        return chunk.strip("()[]")
    return "".join(token for token in tokens if glossary.is_unspaced(token) and _is_trade_word(token))


def _is_trade_word(token: str) -> bool:
    if token[0].isdigit():
        return len(token.partition(".")[0]) <= _LONGEST_FIGURE
    return token in _trade_words() or token.removesuffix("s") in _trade_words()


@cache
def _trade_words() -> frozenset[str]:
    materials = vocabulary("materials")
    texts = [listed()["trade"], *materials["head_last"].values(), *materials["head_first"].values()]
    return glossary.known_words() | {token for text in texts for token in glossary.tokens(text)}


def _pattern(name: str) -> re.Pattern[str]:
    pieces = (
        f"0*{piece.lstrip('0')}" if piece.isdigit() else re.escape(piece) for piece in _PIECE.findall(name)
    )
    written = r"[\W_]*".join(pieces) or re.escape(name)
    return re.compile(rf"(?<![a-z\d]){written}(?![a-z\d])", re.IGNORECASE)
