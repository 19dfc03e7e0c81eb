"""What a mail says of the whole order: incoterm and place, currency, season and the buyer's own terms."""

from dataclasses import dataclass
from typing import cast

from brain_contracts.units import Incoterm
from vinmake.intake.reading.passage import Passage
from vinmake.intake.reading.words import LETTER

_NOT_A_PLACE = (
    "<plain_words>|<currencies>|<incoterms>|<months>|<weekdays>|<ship_dates>|<targets>|<quote_dates>"
    "|<quantity_labels>|<colours>|<closings>|<undecided>|basis|terms?|incoterms?"
)
_PLACE_WORD = rf"(?!{_NOT_A_PLACE})(?=[^\W\d_])(?-i:(?![a-zà-ÿđ]))[{LETTER}'-]{{2,}}"
_PLACE = (
    rf"(?: basis| terms| price)?[ (:-]{{1,3}}(?:(?:to|at|our|port of|cảng|tại) ){{0,2}}(<ports>"
    rf"(?! (?-i:[A-Z][a-z]))|{_PLACE_WORD}(?: {_PLACE_WORD}){{0,3}})"
)
_SEASON = r"(?<![\w/-])<seasons>[ '/-]{0,2}(?:20)?[23]\d(?:/[23]\d)?(?![\w-]|[.,]\d)"
_ASKS_FOR_CURRENCY = (
    r"<currency_leads>[ :]{0,3}(<currencies>)",
    r"(<currencies>) (?:prices?|pricing|quote|please|only)\b",
    # Beside the delivery term, unless it is part of an amount: "CIF Hamburg, in EUR" or "USD, FOB".
    r"<incoterms>[^\n.;\d]{0,40}?[ (/,](<currencies>)(?! ?[$\d])",
    r"(?<!\d)(?<!\d )(<currencies>)[ ,/]{1,3}<incoterms>",
)
_NEGATION_REACH = 22
_QUOTED_REACH = 100
_MOST_QUOTED = 3


@dataclass(frozen=True)
class Term:
    incoterm: Incoterm
    place: str | None


def find_terms(passage: Passage) -> list[Term]:
    """The incoterms that are asked for, without those that the buyer rules out or used before."""
    terms: list[Term] = []
    of_targets: list[Term] = []
    since = 0
    for found in passage.scan("<incoterms>"):
        start, end = found.span()
        place = passage.words.pattern(_PLACE).match(passage.text, end)
        passage.claim(start, place.end() if place else end)
        negation = passage.earlier("negations", start, since)
        since = end
        if negation >= 0 and start - negation <= _NEGATION_REACH and "," not in passage.text[negation:start]:
            continue
        incoterm = cast(Incoterm, passage.words.value_of("incoterms", found[0]))
        is_of_target = passage.earlier("column_target", start) > passage.earlier("asks_price", start)
        (of_targets if is_of_target else terms).append(Term(incoterm, place[1] if place else None))
    return terms or of_targets


def find_currency(passage: Passage) -> str | None:
    if not passage.words.find("currencies", passage.text):
        return None
    for template in _ASKS_FOR_CURRENCY:
        if found := passage.words.pattern(template).search(passage.text):
            return passage.words.value_of("currencies", found[1])
    return None


def find_stated(passage: Passage, name: str) -> list[str]:
    """The sentences that hold a phrase of this list, as the buyer wrote them."""
    quoted: list[str] = []
    end = 0
    for found in passage.words.pattern(f"<{name}>").finditer(passage.text):
        if found.start() < end or passage.just_before("negations", found.start()):
            continue
        first = passage.sentence(found.start())
        # A label such as "Payment:" may have its value on the next line.
        last = passage.sentence(min(found.end() + (1 if found[0].endswith(":") else -1), len(passage.text)))
        start, end = (
            max(first.start, found.start() - _QUOTED_REACH),
            min(last.end, found.end() + _QUOTED_REACH),
        )
        quoted.append(" ".join(passage.text[start:end].split()).strip("-. "))
        if len(quoted) == _MOST_QUOTED:
            break
    return quoted


def find_season(passage: Passage) -> str | None:
    seasons = list(passage.scan(_SEASON))
    for found in seasons:
        passage.claim(*found.span())
    return next((found[0] for found in seasons if not passage.just_before("compared", found.start())), None)
