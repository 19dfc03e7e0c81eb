"""Numbers that may count garments, and how sure that is."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import IntEnum
from itertools import pairwise

from vinmake.intake.reading.numbers import MULTIPLE, NUMBER, read_number
from vinmake.intake.reading.passage import CLAIMED, COUNTED, Passage, Span
from vinmake.intake.reading.words import LETTER

YEAR = re.compile(r"20[23]\d|25[67]\d")

_HUNDREDS = r"(?P<tenths>(?<=k)\d\b| \d(?= ?(?:<hundreds>|<pieces>)))(?: ?<hundreds>)?"
_COUNT = (
    rf"(?=\d)(?:(?<![{LETTER}#])|(?<=\bx)|(?<=qty))(?P<number>{NUMBER})"
    rf"(?: ?(?P<multiple>{MULTIPLE})(?:{_HUNDREDS}|(?P<half> ?<and_a_half>))?)?\+?"
    r"(?: ?(?:(?P<dozens><dozens>)(?: <pieces>)?|(?P<pieces><pieces>)|(?P<share>%)))?"
)
_GARMENT_FOLLOWS = (
    rf" ?(?:x |of (?:the |these |our )?)?(?:(?!<plain_words>)[{LETTER}'-]+ ){{0,4}}?(?P<garment><garments>)"
)
_PLURAL_FOLLOWS = r" (?!<plain_words>|<and_words>|<closings>|<colour_labels>)[a-z]{3,}[^\Ws]s\b"
_NAME_FOLLOWS = r",? (?!<incoterms>|<colours>|I\b)(?-i:[A-ZĐ])|[-/]\w"
_STREET_FOLLOWS = r" (?-i:(?:[A-Z][a-z]+ ){1,3}(?=[A-Z]))<streets>"
_NAME_LEADS = r"(?:\w (?-i:[A-Z][A-Za-z]+) |<fibres> |<other_things> |[-/#]|<other_figures>[^,.;\n]{0,16})\Z"
_PURPOSE_FOLLOWS = r" ?(?:for|in|by|of|over|next|later|cho|vào|สำหรับ|ใน)(?![a-z])"
_LIST_GAP = r"(?:[\s,;/&-]|<and_words>|at |for |ที่){1,12}"
_RANGE_GAP = r"[-–~]| [–~] | ?<range_words> ?"
_RATIO = r"(?<![\d.,/])(?<!/ )\d{1,2}(?: ?[/:-] ?\d{1,2}(?!\d|[.,]\d)){1,3}(?! ?/ ?\d)"
_YARN_COUNT = r"\d\d/[123]"
_MOST_SAMPLES = 100
_FEWEST_UNNAMED = 50
_FEWEST = 10
_MOST = 10**7


class Evidence(IntEnum):
    NONE = 0
    HINTED = 1
    STATED = 2


@dataclass(frozen=True)
class Count(Span):
    amount: int
    evidence: Evidence
    is_share: bool = False
    """A percentage, which counts garments only beside a colour."""
    in_dozens: bool = False
    has_unit: bool = False
    ends_range: bool = False
    garment: str = ""


def find_counts(passage: Passage) -> list[Count]:
    _claim_ratios(passage)
    counts = []
    for found in passage.scan(_COUNT):
        count = _count(passage, found)
        if count is not None:
            counts.append(count)
            passage.claim(count.start, count.end, COUNTED)
    return _with_further_tiers(passage, _with_lists_and_ranges(passage, counts))


def _with_further_tiers(passage: Passage, counts: list[Count]) -> list[Count]:
    """In "300 pcs, and what would it be at 500?" the second number borrows the first one's unit."""
    settled = []
    stated: Count | None = None
    for count in counts:
        if stated and count.evidence is not Evidence.STATED and _is_further_tier(passage, stated, count):
            count = replace(count, evidence=Evidence.STATED)
        if count.evidence is Evidence.STATED:
            stated = count
        settled.append(count)
    return settled


def _is_further_tier(passage: Passage, stated: Count, count: Count) -> bool:
    is_near = stated.amount <= count.amount * 10 <= stated.amount * 100
    if not is_near or count.amount % _FEWEST_UNNAMED or count.is_share:
        return False
    if passage.just_before("further_tiers", count.start):
        return True
    is_in_sentence = passage.sentence(stated.start).end > count.start
    has_purpose = passage.words.pattern(_PURPOSE_FOLLOWS).match(passage.text, count.end)
    return is_in_sentence and count.amount > stated.amount and is_bare(passage, count) and not has_purpose


def is_bare(passage: Passage, count: Count) -> bool:
    """A round number that is no year, and that neither counts nor numbers some other thing."""
    text, words = passage.text, passage.words
    if count.is_share or count.amount < _FEWEST_UNNAMED or count.amount % _FEWEST:
        return False
    return not (
        re.fullmatch(r"(?:19|20)[1-9]0|25[67]0|0.*|\d{5,}", text[count.start : count.end])
        or words.pattern(_PLURAL_FOLLOWS).match(text, count.end)
        or words.pattern(_NAME_FOLLOWS).match(text, count.end)
        or words.pattern(_NAME_LEADS).search(text, max(count.start - 40, 0), count.start)
    )


def _claim_ratios(passage: Passage) -> None:
    """A split or a blend such as 65/35, or a yarn such as 30/1. Only "40/60 pcs" counts garments."""
    for found in passage.scan(_RATIO):
        start, end = found.span()
        is_ratio = sum(map(int, re.findall(r"\d+", found[0]))) == 100 or re.fullmatch(_YARN_COUNT, found[0])
        if "-" in found[0] and not passage.just_after("fibres", end):
            continue
        is_counted = passage.just_after("pieces", end) or passage.just_after("dozens", end)
        label = passage.just_before("quantity_labels", start)
        # The "pcs" of "3,000 pcs 60/40" belongs to the number before it.
        is_labelled = label is not None and not passage.words.find("pieces", label[0])
        if is_ratio and not is_counted and not is_labelled:
            passage.claim(start, end)


def _amount(passage: Passage, found: re.Match[str]) -> Decimal:
    amount = read_number(found["number"], found["multiple"], passage.words)
    if tenths := "5" if found["half"] else found["tenths"]:
        amount += read_number(f"0.{tenths.strip()}", found["multiple"], passage.words)
    return amount * (12 if found["dozens"] else 1)


def _count(passage: Passage, found: re.Match[str]) -> Count | None:
    start, end = found.span()
    amount = _amount(passage, found)
    if found["share"] and passage.just_after("fibres", end):
        return None
    if found["share"]:
        return Count(start, end, int(amount), Evidence.NONE, is_share=True)
    has_unit = bool(found["dozens"] or found["pieces"])
    garment = passage.words.pattern(_GARMENT_FOLLOWS).match(passage.text, end)
    if amount % 1 or not 0 < amount <= _MOST or (not has_unit and _is_measure(passage, end, garment)):
        return None
    if passage.just_before("not_ordered_before", start) or passage.just_after("not_ordered_after", end):
        return None
    is_address = not has_unit and passage.words.pattern(_STREET_FOLLOWS).match(passage.text, end)
    if is_address or _is_of_samples(passage, start, end, int(amount)):
        return None
    if passage.text[start - 1 : start] == "-" and passage.just_before("other_numbers", start):
        return None
    is_year = YEAR.fullmatch(found["number"])
    is_labelled = any(passage.just_before(label, start) for label in ("quantity_labels", "per_colour"))
    is_of_style = (
        re.match(f" (?:of|x|for) (?:style )?{CLAIMED}", found.string[end : end + 12]) and not is_year
    )
    if (is_labelled and (amount >= _FEWEST or has_unit)) or (is_of_style and amount >= _FEWEST_UNNAMED):
        evidence = Evidence.STATED
    elif has_unit or (garment and not is_year):
        evidence = Evidence.STATED if amount >= _FEWEST else Evidence.NONE
    elif amount >= _FEWEST_UNNAMED and not is_year and _is_hinted(passage, found):
        evidence = Evidence.HINTED
    else:
        evidence = Evidence.NONE
    name = garment["garment"].lower().rstrip("s") if garment else ""
    return Count(
        start, end, int(amount), evidence, in_dozens=bool(found["dozens"]), has_unit=has_unit, garment=name
    )


def _is_of_samples(passage: Passage, start: int, end: int, amount: int) -> bool:
    samples = passage.just_after("samples", end)
    if amount <= _MOST_SAMPLES:
        return bool(samples or passage.just_before("samples", start))
    return samples is not None and not passage.just_after("sample_clauses", samples.end())


def _is_measure(passage: Passage, end: int, garment: re.Match[str] | None) -> bool:
    measure = passage.just_after("measures", end)
    if measure and "(" in measure[0] and not passage.text.startswith(")", measure.end()):
        # "1200 (sizes 46-60)" is an amount with a remark, and "280 (gsm)" a weight.
        return False
    # The "t" of "500 t-shirts" is no measure.
    is_garment = garment is not None and measure is not None and garment.start("garment") < measure.end()
    is_fused = re.match(f'[{LETTER}"°]', passage.text[end : end + 1])
    return bool(measure or is_fused) and not is_garment


def _is_hinted(passage: Passage, found: re.Match[str]) -> bool:
    start, end = found.span()
    follows_ref = re.search(f"{CLAIMED}[ :,=–-]{{1,3}}$", found.string[max(start - 4, 0) : start])
    leads = ("quantity_hints", "garments", "each")
    is_led = any(passage.just_before(lead, start) for lead in leads)
    if is_led and passage.words.pattern(_PLURAL_FOLLOWS).match(passage.text, end):
        # "Need 500 rashguards" is an order, and "with about 900 cyclists" is not.
        is_led = passage.just_before("order_verbs", start) is not None
    is_followed = passage.just_after("per_colour", end) or passage.just_after("each", end)
    return bool(found["multiple"] or follows_ref or is_led or is_followed or start == 0)


def _with_lists_and_ranges(passage: Passage, counts: list[Count]) -> list[Count]:
    """In "500, 1,000 or 2,000 pcs" the unit and the evidence belong to every number."""
    lists = [counts[:1]] if counts else []
    for previous, count in pairwise(counts):
        gap = passage.text[previous.end : count.start]
        is_between = passage.just_before("range_openers", previous.start) and gap == " and "
        is_range = bool(is_between or passage.words.pattern(_RANGE_GAP).fullmatch(gap))
        is_listed = is_range or passage.words.pattern(_LIST_GAP).fullmatch(gap)
        if is_listed and not previous.is_share and not count.is_share:
            lists[-1].append(replace(count, ends_range=is_range))
        else:
            lists.append([count])
    return [count for members in lists for count in _sharing_evidence(passage, members)]


def _sharing_evidence(passage: Passage, members: list[Count]) -> list[Count]:
    last = members[-1]
    evidence = max(count.evidence for count in members)
    is_in_thousands = passage.words.find("thousands", passage.text[last.start : last.end])
    shared = []
    for count in members:
        amount = count.amount
        if count is not last and not count.has_unit:
            amount *= 12 if last.in_dozens else 1000 if is_in_thousands and amount < _FEWEST_UNNAMED else 1
        is_alike = amount >= _FEWEST and amount * 100 >= last.amount
        ends_range = count.ends_range and len(members) == 2
        shared.append(
            replace(
                count, amount=amount, evidence=evidence if is_alike else count.evidence, ends_range=ends_range
            )
        )
    return shared
