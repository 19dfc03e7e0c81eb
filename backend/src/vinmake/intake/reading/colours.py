"""The colours that garments are wanted in, as the buyer names them."""

import re
from dataclasses import dataclass

from vinmake.intake.reading.passage import CLAIMED, COUNTED, Passage, Span
from vinmake.intake.reading.words import LETTER, THAI

_KNOWN = (
    r"(?:<shades>[ -]){0,2}(?:<colours>|<doubtful_colours>)(?: ?<shade_endings>|/<colours> <cloth_patterns>)?"
)
_WORD = (
    r"(?!<plain_words>|<undecided>|<colour_links>|<garments>|<colour_labels>|<quantity_labels>)"
    rf"[{LETTER}{THAI}]{{2,20}}"
)
_NAME_ENDS = rf"(?= ?(?:[,;/&+.()\n{COUNTED}]|[:=–-] ?{COUNTED}|{CLAIMED}|<colour_links>|<each>|\Z))"
_ANY_NAME = rf"{_WORD}(?:[ -]{_WORD}){{0,2}}{_NAME_ENDS}"
_NAME_WITH_COUNT = rf"(?<![\w'])(?-i:(?=[A-ZĐ])){_WORD}(?: {_WORD})?(?= ?[:=–-]? ?{COUNTED})"
_LIST_START = (
    rf"(?-i:(?=[{LETTER}{THAI}])(?!(?<=[{LETTER}])[{LETTER}]))"
    r"(?:(?P<label><colour_labels>(?: ?[:=]| [–-]| are| is| will be| là| gồm)[\s-]{0,4})"
    rf"|(?<=\bin )(?-i:[A-Z][a-z]+) (?=<colours>)|{_KNOWN}|{_NAME_WITH_COUNT})"
)
_LINK = rf"(?:[\s,;/&+:=(){COUNTED}{CLAIMED}–—-]|<colour_links>){{0,70}}"
_PANTONE = (
    r"\(?(?:(?:pantone|pms) ?[\d¤-]{2,9}"
    r"|(?<![A-Za-z][-/._])(?<!\d[-._])\b\d\d-\d{4}(?!\d|[-/](?!t[cp]|\d\d-)\w))"
    r"(?: ?(?:tcx|tpx|tpg|tc|c|u)\b)?\)?|\(?#[0-9a-f]{6}\)?"
)
_LONGEST_LIST = 40


@dataclass(frozen=True)
class Colour(Span):
    name: str
    is_known: bool


def claim_colour_codes(passage: Passage) -> None:
    for found in passage.scan(_PANTONE):
        if not passage.just_before("style_labels", found.start()):
            passage.claim(*found.span())


def find_colours(passage: Passage, sender: str) -> list[Colour]:
    """`sender` is the sender's name and address, since Mr Brown of Grey & Co orders neither colour."""
    text = passage.unclaimed()
    colours: list[Colour] = []
    position = 0
    while found := passage.words.pattern(_LIST_START).search(text, position):
        is_labelled = bool(found["label"])
        listed = _list(passage, text, found.end() if is_labelled else found.start(), is_labelled)
        position = max(found.end(), listed[-1].end if listed else 0)
        if listed and passage.just_after("trims", listed[-1].end):
            listed = [] if _is_joined_by_and(text, listed) else listed[:-1]
        if listed and passage.just_before("unwanted", listed[0].start):
            listed = listed[1:] if "," in text[listed[0].end : listed[-1].start] else []
        if not listed or _is_of_a_trim(passage, found.start()):
            continue
        if is_labelled:
            colours += _named(passage, listed)
        elif _is_of_colours(passage, text, listed, sender):
            colours += listed
    return colours


def _named(passage: Passage, listed: list[Colour]) -> list[Colour]:
    """A remark may follow a label ("being decided"), so plain words need a known colour beside them."""
    has_known = any(passage.words.pattern(_KNOWN).search(colour.name) for colour in listed)
    return [colour for colour in listed if has_known or colour.name.istitle() or colour.name.isupper()]


def _list(passage: Passage, text: str, position: int, is_labelled: bool) -> list[Colour]:
    listed: list[Colour] = []
    while len(listed) < _LONGEST_LIST:
        link = passage.words.pattern(_LINK).match(text, position)
        gap = link[0] if link else ""
        colour = _colour_at(passage, text, position + len(gap), any_case=is_labelled)
        if colour is None or (listed and not colour.is_known and not _is_next_item(text, gap, colour)):
            break
        listed.append(colour)
        position = colour.end
    return listed


def _colour_at(passage: Passage, text: str, position: int, *, any_case: bool) -> Colour | None:
    known = passage.words.pattern(_KNOWN).match(text, position)
    named = passage.words.pattern(_ANY_NAME).match(text, position)
    is_longer = named and (not known or (named.end() > known.end() and named[0].istitle()))
    if named and is_longer and (any_case or named[0][0].isupper()):
        is_known = passage.words.pattern(_KNOWN).search(named[0]) is not None
        return Colour(*named.span(), named[0], is_known=is_known and named[0].istitle())
    return Colour(*known.span(), known[0], is_known=True) if known else None


def _is_next_item(text: str, gap: str, colour: Colour) -> bool:
    if "\n" in gap:
        return gap.endswith("\n- ") or _has_count(text, colour)
    return (
        gap.strip(f" ({CLAIMED}") != "" and not gap.endswith("(") and not re.search(r"\b(?:for|of|in) $", gap)
    )


def _has_count(text: str, colour: Colour) -> bool:
    follows = re.match(rf"[ :=x({CLAIMED}–-]{{0,20}}{COUNTED}", text[colour.end : colour.end + 22])
    return bool(follows) or text[max(colour.start - 2, 0) : colour.start] == f"{COUNTED} "


def _is_joined_by_and(text: str, listed: list[Colour]) -> bool:
    return len(listed) == 2 and text[listed[0].end : listed[1].start] in {" and ", "/", " & "}


def _is_of_a_trim(passage: Passage, start: int) -> bool:
    lead = passage.just_before("colour_leads", start)
    trim = passage.just_before("trims", lead.start() if lead else start)
    # In "hoodie with zip in black" the colour is the garment's.
    return trim is not None and not re.search(
        r"\bwith\b[\w ]{1,20}$", passage.text[max(trim.start() - 25, 0) : trim.start()]
    )


def _is_of_colours(passage: Passage, text: str, listed: list[Colour], sender: str) -> bool:
    known = [colour for colour in listed if colour.is_known]
    if not known:
        return False
    first = known[0]
    if len(known) > 1 or any(
        passage.just_before(lead, first.start) for lead in ("colour_leads", "colour_labels")
    ):
        return True
    if not passage.words.find("colours", first.name):
        return _has_count(text, first) and (len(listed) > 1 or first.name.istitle())
    is_a_name = first.name.istitle() and first.name.split()[-1].lower() in sender.lower()
    return _has_count(text, first) or not is_a_name
