"""Who is writing, from parts that say little alone: a seller's verb with a material, a price with a month."""

import re
from collections.abc import Iterator

from brain_contracts.mail import MailKind
from vinmake.intake.reading.passage import Passage

_SELLS_SUPPLIES = r"<we_sell>(?:(?!<garments>)[^.,;\n]){0,30}?<supplies>(?! ?<garments>)"
_COUNTS_SUPPLIES = r"<addressing> \d[\d,.]* ?(?:<pieces> )?(?:of )?(?:\w+ )?<supplies>(?! ?<garments>)"
_MONEY = r"(?:<currencies> ?\d[\d,.]*|\d ?(?:<currencies>|<thousands>))"
_SUBSCRIPTION = rf"{_MONEY} ?<by_subscription>"
_OPT_OUT_LINK = r"https?://\S{1,200}?<opt_out_links>"
_KNOWN_ORDER = (
    r"<under_way>|<known> \d[\d,.]{2,8} ?(?:<pieces>(?! (?:of )?<supplies>)|(?:\w+ )?<garments>)"
    r"|\bP\.?O\.? ?#?\d{4}"
)
_SUPPLIES_FOR_AN_ORDER = r"(?:<supplies>|<fibres>)[^.,;\n]{0,12}?<for_your_order>[^.;\n]{0,20}?<garments>"
_Shape = tuple[MailKind, float, str]
_SHAPES: tuple[_Shape, ...] = (
    ("supplier", 5, _SELLS_SUPPLIES),
    ("supplier", 3, _COUNTS_SUPPLIES),
    ("spam", 4, _SUBSCRIPTION),
    ("spam", 2.5, _OPT_OUT_LINK),
    ("spam", 2, "<asks_for_time>"),
)
# A buyer's request may say these things in passing.
_SHAPES_WITHOUT_A_REQUEST: tuple[_Shape, ...] = (
    ("followup", 3.5, _KNOWN_ORDER),
    ("supplier", 5, r"\A\W{0,5}<to_a_customer>"),
    ("supplier", 5.5, _SUPPLIES_FOR_AN_ORDER),
)
_WEIGHT_OF_HISTORY = 4.5
_REACH = 60


def find_roles(text: str, body: Passage) -> Iterator[tuple[MailKind, float, str]]:
    """Each kind that the text points to, how strongly, and the words that do."""
    yield from _matches(_SHAPES, text, body)
    if found := _past_quotation(body):
        yield "followup", _WEIGHT_OF_HISTORY, found[0]
    if not any(body.words.find(name, text) for name in ("asks_price", "new_request")):
        yield from _matches(_SHAPES_WITHOUT_A_REQUEST, text, body)


def _matches(shapes: tuple[_Shape, ...], text: str, body: Passage) -> Iterator[tuple[MailKind, float, str]]:
    for kind, weight, template in shapes:
        if found := body.words.pattern(template).search(text):
            yield kind, weight, found[0]


def _past_quotation(body: Passage) -> re.Match[str] | None:
    """A price is awaited in "send your price", and was given in "I showed your price to the owner"."""
    for found in body.words.pattern("<your_quote>").finditer(body.text):
        sentence = body.sentence(found.start())
        before = body.text[max(sentence.start, found.start() - _REACH) : found.start()]
        after = body.text[found.start() : min(sentence.end, found.end() + _REACH)]
        joint = body.words.pattern("[,;]|<and_words>|<consequences>")
        clause = joint.split(before)[-1] + joint.split(after)[0]
        if body.words.find("past", clause) and not body.words.find("asks_price", before + after):
            return found
    return None
