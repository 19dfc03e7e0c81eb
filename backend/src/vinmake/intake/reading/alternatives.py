"""Several quantities are not always alternatives: they may be deliveries, parts or corrections."""

from brain_contracts.messages import Message, say
from vinmake.intake.reading.counts import YEAR, Count, Evidence
from vinmake.intake.reading.passage import Passage

_MONTH_FOLLOWS = (
    r"(?:[ (:–-]|<date_leads>|<month_parts>|<ship_dates>|<garments>|<fillers>|\d\d?(?:st|nd|rd|th)?(?!\d))"
    r"{0,10}?(<months>)"
)
_MONTH_LEADS = r"(<months>)(?: \d{1,4})?(?:[ :=–-]|<ship_dates>){1,6}\Z"
_PART_FOLLOWS = r"(?:[ (]|for|the|to|cho|สำหรับ|<garments>){0,7}(<order_parts>)"
_PART_LEADS = r"(<order_parts>)(?:[ :=–-]|<garments>){0,5}\Z"
_FEWEST_BARE = 50
_MOST_SHOWN = 8
_REACH = 40
_HEADING_REACH = 80


def may_be_garments(passage: Passage, count: Count) -> bool:
    """The second number of "1,500 pcs, make that 2,500" has no unit, and must not be overlooked."""
    is_year = YEAR.fullmatch(passage.text[count.start : count.end])
    is_bare = count.amount >= _FEWEST_BARE and not is_year
    return not count.is_share and (count.evidence > Evidence.NONE or is_bare)


def ask_of_correction(passage: Passage, counts: list[Count], style_ref: str) -> Message | None:
    for index, count in enumerate(counts[1:], 1):
        previous = counts[index - 1]
        if count.evidence > Evidence.NONE:
            is_correction = passage.earlier("corrections", count.start, previous.end) >= 0
        else:
            is_correction = passage.just_before("corrections", count.start) is not None
        if is_correction and count.amount != previous.amount:
            written = passage.written([count])
            return say("mail.quantity_corrected", style_ref=style_ref, written=written)
    return None


def ask_of_deliveries(passage: Passage, counts: list[Count], style_ref: str) -> Message | None:
    if not counts or not (_are_in_different_months(passage, counts) or _are_of_deliveries(passage, counts)):
        return None
    return say(
        "mail.quantity_in_deliveries", style_ref=style_ref, written=passage.written(counts[:_MOST_SHOWN])
    )


def _are_of_deliveries(passage: Passage, counts: list[Count]) -> bool:
    if len(counts) == 1 and not passage.just_after("each", counts[0].end):
        # Alone, a quantity is the whole order unless it is said to be one delivery's.
        return passage.just_before("one_delivery", counts[0].start) is not None
    start = max(passage.sentence(counts[0].start).start - _HEADING_REACH, 0)
    text = passage.text[start : passage.sentence(counts[-1].start).end]
    return any(passage.words.find(name, text) for name in ("deliveries", "one_delivery"))


def _are_in_different_months(passage: Passage, counts: list[Count]) -> bool:
    return _are_told_apart(passage, counts, _MONTH_LEADS, _MONTH_FOLLOWS)


def are_parts(passage: Passage, counts: list[Count]) -> bool:
    """Men's and women's, or two markets', are wanted together and are no choice of sizes of order."""
    return _are_told_apart(passage, counts, _PART_LEADS, _PART_FOLLOWS)


def _are_told_apart(passage: Passage, counts: list[Count], leads: str, follows: str) -> bool:
    if len(counts) < 2:
        return False
    words, text = passage.words, passage.text
    following = [words.pattern(follows).match(text, count.end) for count in counts]
    leading = [
        words.pattern(leads).search(text, max(count.start - _REACH, 0), count.start) for count in counts
    ]
    return any(len({found[1].lower() for found in side if found}) > 1 for side in (following, leading))
