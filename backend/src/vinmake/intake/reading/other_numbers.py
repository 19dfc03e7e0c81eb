"""Numbers that are neither refs nor amounts: addresses, phones, standards, laws, times and other codes."""

import re

from vinmake.intake.reading.passage import Passage

_NO_WORDS = r"(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+|\[cid:[^\]]{1,99}\]"
_PHONE = (
    r"(?<![\w.,/-])(?:\+\d|\(\d{2,4}\) ?\d|0\d(?=\d?\d?[ .-]?\d{3})|\d{3}-\d{3}-(?=\d{4}))[\d ().-]{3,16}\d"
)
_LABELLED = (
    r"<other_numbers>(?:[ :#.]|no\b|number\b|is\b|số|là|của \S+|เลขที่|คือ){1,8}"
    r"((?:(?-i:[A-Z]{1,6}[/-]){0,2}[A-Za-z]{0,6}[ /-]?)\d[\w/.-]*(?: \d{3,4}\b){0,3})"
)
_STANDARD = (
    r"\b(?:iso|en|bs|astm|aatcc|ansi|nfpa|din|oeko-?tex(?: standard)?|incoterms?®?|net|aql) [a-z]?\d[\d:.-]*"
)
_RULE = r"<rules>(?: ?\(?e[uc]\)?)?(?:[ :.]|no\b|số|เลขที่){0,5}(?:(?-i:[A-Z]) ?)?\d(?:[\w/-]|[:.]\d)*"
_NUMBER_PLATE = r"\b\d\d[A-Z]\d?-\d{3}\.\d\d\b"
_CLOCK = r"(?:[01]?\d|2[0-4])"
_TIME = (
    rf"(?<![\w/.,:-])(?:{_CLOCK}(?-i:[hg])[0-5]\d(?:-{_CLOCK}(?-i:[hg])[0-5]\d)?|{_CLOCK}:[0-5]\d(?![:\d])"
    rf"|{_CLOCK}(?:[.:]?[0-5]\d)? ?<clock_words>|(?:gmt|utc) ?[+-] ?\d\d?(?::?\d\d)?)(?![A-Za-z\d]|-\w)"
)
_FEWEST_PHONE_DIGITS = 9
_MOST_CODES = 50


def claim_other_numbers(passage: Passage) -> None:
    for template in (_NO_WORDS, _STANDARD, _RULE, _NUMBER_PLATE):
        for found in passage.scan(template):
            passage.claim(*found.span())
    for found in passage.scan(_TIME):
        if not passage.just_before("style_labels", found.start()):
            passage.claim(*found.span())
    _claim_labelled(passage)
    for found in passage.scan(_PHONE):
        is_long = sum(map(str.isdigit, found[0])) >= _FEWEST_PHONE_DIGITS
        if is_long and not passage.just_before("style_labels", found.start()):
            passage.claim(*found.span())


def _claim_labelled(passage: Passage) -> None:
    codes = []
    for found in passage.scan(_LABELLED):
        if not passage.words.pattern(r"\d ?(?:<pieces>|<dozens>)").search(
            passage.text, found.start(1), found.end() + 7
        ):
            code = found[1].rstrip(".")
            passage.claim(found.start(1), found.start(1) + len(code))
            codes.append(code)
    # A vendor's code is still one where it comes again without its label.
    for code in [code for code in codes if re.match("[A-Z]", code)][:_MOST_CODES]:
        for found in re.finditer(rf"(?<![\w/-]){re.escape(code)}(?![\w/-])", passage.text):
            if not passage.just_before("style_labels", found.start()):
                passage.claim(*found.span())
