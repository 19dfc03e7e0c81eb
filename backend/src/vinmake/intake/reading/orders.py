"""Tells one style's quantity tiers from its split by colour."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import pairwise

from brain_contracts.messages import Message, say
from vinmake.intake.reading.alternatives import (
    are_parts,
    ask_of_correction,
    ask_of_deliveries,
    may_be_garments,
)
from vinmake.intake.reading.colours import Colour
from vinmake.intake.reading.counts import Count, Evidence
from vinmake.intake.reading.passage import Passage

_COUNT_FOLLOWS = (
    r"(?:\([^()\n]{1,30}\)|[ :=x(–—-]|pantone [\w-]+|\d\d-\d{4}|tcx|<fillers>|<quantity_labels>){0,10}"
)
_COUNT_LEADS = r"(?:[ x(:-]|of|for|<colour_leads>|<garments>|<fillers>){1,6}|[^,;.()\n]{1,40}<colour_leads> ?"
_TIMES = re.compile(r"(?:^|[,:(] ?|\b(?:for|quote|need|order) )([2-9]) ?x ?\Z", re.IGNORECASE | re.MULTILINE)
_MOST_TIERS = 8
_WIDEST_STEP = 10


@dataclass
class Order:
    quantities: list[int] = field(default_factory=list)
    colours: dict[str, int | None] = field(default_factory=dict)
    questions: list[Message] = field(default_factory=list)


def settle_order(passage: Passage, counts: list[Count], colours: list[Colour], style_ref: str) -> Order:
    names = _names(colours)
    beside = _counts_beside_colours(passage, counts, colours)
    splits = _splits(beside, names) if len({colour.name.lower() for colour in beside}) > 1 else []
    taken = set(beside.values()) if splits else set()
    for tier in _further_tiers(passage, counts, beside) if len(splits) == 1 else []:
        splits += _splits(tier, names)
        taken |= set(tier.values())
    splits.sort(key=lambda split: sum(split.values()))
    free = [count for count in counts if count not in taken and not count.is_share]
    stated = [count for count in free if count.evidence is Evidence.STATED or count in beside.values()]
    wanted = stated or [count for count in free if count.evidence is Evidence.HINTED and not splits]
    order = Order(colours=dict.fromkeys(names.values()))
    possible = [count for count in counts if may_be_garments(passage, count)]
    orders = [count for count in possible if count not in taken or len(splits) > 1]
    if correction := ask_of_correction(passage, possible, style_ref):
        order.questions.append(correction)
        return order
    if deliveries := ask_of_deliveries(passage, orders, style_ref):
        whole = max(orders, key=lambda count: count.amount)
        if len(orders) < 3 or sum(count.amount for count in orders) != 2 * whole.amount:
            order.questions.append(deliveries)
            return order
        wanted = [whole]
    _read_tiers(order, passage, wanted, style_ref)
    if splits and all(count.is_share for count in taken):
        _split_by_shares(order, splits[0])
    elif splits:
        _split_by_counts(order, splits, style_ref)
    elif order.quantities and colours:
        _split_unstated(order, passage, wanted, colours, beside)
    if order.quantities and None in order.colours.values() and not order.questions:
        order.questions.append(
            say("mail.no_colour_split", style_ref=style_ref, colours=", ".join(order.colours))
        )
    order.questions += [
        say("mail.tiers_far_apart", style_ref=style_ref, small=small, large=large)
        for small, large in pairwise(order.quantities)
        if small * _WIDEST_STEP < large
    ]
    return order


def _names(colours: list[Colour]) -> dict[str, str]:
    names: dict[str, str] = {}
    for colour in colours:
        names.setdefault(colour.name.lower(), colour.name)
    return names


def _counts_beside_colours(
    passage: Passage, counts: list[Count], colours: list[Colour]
) -> dict[Colour, Count]:
    """Whichever of "Black 500" and "500 black" accounts for more of the colours."""
    starts = [count.start for count in counts]
    following: dict[Colour, Count] = {}
    leading: dict[Colour, Count] = {}
    for colour in colours:
        at = bisect_left(starts, colour.end)
        if at < len(counts) and passage.words.pattern(_COUNT_FOLLOWS).fullmatch(
            passage.text, colour.end, starts[at]
        ):
            following[colour] = counts[at]
        is_free = at > 0 and counts[at - 1] is not next(reversed(leading.values()), None)
        if is_free and passage.words.pattern(_COUNT_LEADS).fullmatch(
            passage.text, counts[at - 1].end, colour.start
        ):
            leading[colour] = counts[at - 1]
    beside = following if len(following) >= len(leading) else leading
    if len(beside) == 1:
        return {
            colour: count for colour, count in beside.items() if count.amount >= 10 and not count.is_share
        }
    return beside


def _further_tiers(
    passage: Passage, counts: list[Count], beside: dict[Colour, Count]
) -> list[dict[Colour, Count]]:
    """The later numbers of "Black 500/1,000, White 300/600"."""
    alternative = {
        count: following
        for count, following in pairwise(counts)
        if re.fullmatch(r" ?(?:/|or|hoặc|หรือ) ?", passage.text[count.end : following.start])
    }
    tiers = [beside]
    while len(tiers) < _MOST_TIERS and all(count in alternative for count in tiers[-1].values()):
        tiers.append({colour: alternative[count] for colour, count in tiers[-1].items()})
    return tiers[1:]


def _splits(beside: dict[Colour, Count], names: dict[str, str]) -> list[dict[str, int]]:
    """A colour that comes again begins the split of another tier. The smallest is first."""
    splits: list[dict[str, int]] = [{}]
    for colour, count in beside.items():
        name = names.get(colour.name.lower(), colour.name)
        if name in splits[-1]:
            splits.append({})
        splits[-1][name] = count.amount
    return sorted(
        (split for split in splits if len(split) == len(splits[0])), key=lambda split: sum(split.values())
    )


def _is_per(passage: Passage, count: Count, name: str) -> bool:
    following = passage.words.pattern(rf"(?:[ ,(]|<garments>){{0,4}}<{name}>").match(passage.text, count.end)
    return bool(following or passage.just_before(name, count.start))


def _read_tiers(order: Order, passage: Passage, counts: list[Count], style_ref: str) -> None:
    written = passage.written(counts[:_MOST_TIERS])
    amounts = _totals(order, passage, counts)
    garments = {count.garment for count in counts if count.garment}
    if (
        amounts is None
        or len(amounts) > _MOST_TIERS
        or (len(garments) > 1 and len(amounts) > 1 and not style_ref)
    ):
        order.questions.append(say("mail.unclear_quantity", style_ref=style_ref, written=written))
        return
    order.quantities = amounts
    if any(count.ends_range for count in counts):
        order.questions.append(
            say("mail.quantity_range", style_ref=style_ref, least=amounts[0], most=amounts[-1])
        )


def _totals(order: Order, passage: Passage, counts: list[Count]) -> list[int] | None:
    """Whole orders, ascending; None where the mail gives only a part of one."""
    colours = len(order.colours) or _number_of_colours(passage, counts)
    whole: list[Count] = []
    per_colour: list[int] = []
    for count in counts:
        is_each = _is_per(passage, count, "each") and not passage.later("style_labels", count.end)
        if _is_per(passage, count, "per_size"):
            continue
        times = _TIMES.search(passage.text, max(count.start - 14, 0), count.start)
        if times and int(times[1]) != colours:
            return None
        if times or _is_per(passage, count, "per_colour") or (is_each and len(order.colours) > 1):
            # The words after the last of "300 / 500 pcs per colour" are true of the first too.
            while whole and re.fullmatch(
                r" ?(?:[/-]|or|and|to) ?", passage.text[whole[-1].end : count.start]
            ):
                count, last = whole.pop(), count
                per_colour.append(last.amount)
            per_colour.append(count.amount)
        else:
            whole.append(count)
    amounts = sorted(
        {count.amount for count in whole} | {amount * colours for amount in per_colour if colours}
    )
    if per_colour and amounts and amounts[0] == min(per_colour) * colours:
        order.colours = dict.fromkeys(order.colours, min(per_colour))
    parts = [count.amount for count in whole if count.amount != amounts[-1]]
    if are_parts(passage, whole):
        return amounts[-1:] if sum(parts) == amounts[-1] else None
    if (
        parts
        and sum(parts) == amounts[-1]
        and any(passage.earlier("totals", one.end + 12) >= 0 for one in whole)
    ):
        return amounts[-1:]
    return amounts if amounts or not counts else None


def _number_of_colours(passage: Passage, counts: list[Count]) -> int:
    start = max(counts[0].start - 150, 0) if counts else 0
    pattern = passage.words.pattern(
        r"(?<![\d,.])(\d|<small_numbers>) ?(?:<colour_labels>|<colour_leads>(?<![nl]))"
    )
    near = pattern.finditer(passage.text, start, start + 300) if counts else ()
    found = min(
        near, key=lambda one: max(one.start() - counts[0].end, counts[0].start - one.end()), default=None
    )
    if found is None or found[1].lower() in {"a", "an"}:
        return 0
    return int(found[1] if found[1].isdigit() else passage.words.value_of("small_numbers", found[1]))


def _split_by_shares(order: Order, shares: dict[str, int]) -> None:
    if order.quantities and sum(shares.values()) == 100:
        total = order.quantities[0]
        if all(total * share % 100 == 0 for share in shares.values()):
            order.colours = {name: total * share // 100 for name, share in shares.items()}


def _split_by_counts(order: Order, splits: list[dict[str, int]], style_ref: str) -> None:
    sums = {sum(split.values()) for split in splits}
    if order.quantities and min(sums) not in order.quantities:
        question = say("mail.split_disagrees", style_ref=style_ref, total=order.quantities[0], sum=min(sums))
        order.questions.append(question)
        return
    order.quantities = sorted(sums.union(order.quantities))
    # A split given for a larger tier holds in proportion for the smallest.
    shares = {name: divmod(amount * order.quantities[0], min(sums)) for name, amount in splits[0].items()}
    is_exact = not any(remainder for _, remainder in shares.values())
    order.colours = {name: amount if is_exact else None for name, (amount, _) in shares.items()}


def _split_unstated(
    order: Order, passage: Passage, counts: list[Count], colours: list[Colour], beside: dict[Colour, Count]
) -> None:
    def is_said(name: str) -> bool:
        spans = [*colours, *counts]
        ends = [passage.earlier(name, one.start) for one in spans]
        ends += [found.end() for one in spans if (found := passage.later(name, one.end))]
        # "50/50 poly cotton" is the cloth, and says nothing of the colours.
        return any(end >= 0 and not passage.just_after("fibres", end) for end in ends)

    if len(order.colours) == 2 and len(order.quantities) == 2 and len(beside) == 1 and is_said("the_rest"):
        part, total = order.quantities
        named = next(iter(beside)).name.lower()
        order.quantities = [total]
        order.colours = {name: part if name.lower() == named else total - part for name in order.colours}
        return
    share, remainder = divmod(order.quantities[0], len(order.colours))
    if len(order.colours) == 1 or (not remainder and is_said("evenly")):
        order.colours = dict.fromkeys(order.colours, share)
