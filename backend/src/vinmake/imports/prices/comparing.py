"""Checks rows against each other: one material listed twice, and a price a thousand times its neighbours'."""

from collections import defaultdict
from decimal import Decimal
from statistics import median

from brain_contracts.messages import Message, say
from vinmake.costing.sheet import PriceBreak
from vinmake.cutmake.offers import Article
from vinmake.imports.figures import readings
from vinmake.imports.prices.rows import Reading

_FAR_OFF = 100
_MOST_BREAKS = 50

Doubted = list[tuple[Reading, Message]]


def listed_as(article: Article) -> tuple[object, ...]:
    """What tells two rows of one supplier apart."""
    texts = (article.code, article.name, article.colour, article.description, article.composition)
    return (*((text or "").casefold() for text in texts), article.gsm, article.width_cm)


def without_slips(rows: list[Reading]) -> tuple[list[Reading], Doubted]:
    """Among prices such as 3.85, the comma of 1,250 is more likely a slip than a thousands mark."""
    peers: dict[tuple[str, str], list[Decimal]] = defaultdict(list)
    for row in rows:
        if not row.price.doubt:
            peers[row.offer.currency, row.offer.per].append(row.offer.amount)
    usual = {key: median(amounts) for key, amounts in peers.items()}
    kept, doubted = [], []
    for row in rows:
        typical = usual.get((row.offer.currency, row.offer.per))
        if row.price.doubt and typical and not typical / _FAR_OFF < row.offer.amount < typical * _FAR_OFF:
            small, large = sorted(readings(row.price.doubt).values())
            doubted.append((row, say("tables.two_numbers", text=row.price.doubt, small=small, large=large)))
        else:
            kept.append(row)
    return kept, doubted


def without_repeats(rows: list[Reading]) -> tuple[list[Reading], Doubted]:
    """Rows of one material are its quantity breaks, or mere repeats, or else they contradict each other."""
    groups: dict[tuple[object, ...], list[Reading]] = defaultdict(list)
    for row in rows:
        groups[listed_as(row.article)].append(row)
    kept, doubted = [], []
    for group in groups.values():
        if all(row.offer == group[0].offer for row in group[1:]):
            kept.append(group[0])
        elif _are_breaks(group):
            first, *rest = sorted(group, key=lambda row: row.starts_at or 0)
            first.offer.breaks = [
                PriceBreak(minimum=row.starts_at or 1, price=row.offer.amount) for row in rest
            ]
            kept.append(first)
        else:
            numbers = ", ".join(str(row.line.row.number) for row in group[:10])
            doubted += [(row, say("prices.listed_twice", rows=numbers)) for row in group]
    return kept, doubted


def _are_breaks(group: list[Reading]) -> bool:
    starts = {row.starts_at for row in group} - {None}
    alike = len({(row.offer.currency, row.offer.per, row.line.section) for row in group}) == 1
    return alike and len(starts) == len(group) <= _MOST_BREAKS and not any(row.offer.breaks for row in group)
