"""Gathers what the body, the subject and the documents say of one style."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

from brain_contracts.mail import StyleRequest
from brain_contracts.messages import Message, say
from vinmake.intake.reading.counts import Count, Evidence, is_bare
from vinmake.intake.reading.facts import Facts
from vinmake.intake.reading.orders import Order, settle_order
from vinmake.intake.reading.prices import Target
from vinmake.intake.reading.refs import ref_key
from vinmake.intake.reading.scopes import Fact, Scope, within
from vinmake.intake.reading.words import LETTER, THAI

_WORD = rf"(?!<plain_words>)[{LETTER}][{LETTER}'-]*"
_DESCRIPTION = {
    "en": rf"(?<![\w'/-])(?:{_WORD} ){{0,3}}<garments>(?: <garments>)?",
    "vi": rf"<garments>(?: {_WORD}){{0,4}}",
    "th": rf"<garments>(?:(?!<plain_words>|สี)[{THAI}]){{0,30}}",
}
_QUANTITY_IS_OPEN = r"<quantity_labels>[^\d,.;\n]{0,10}<still_open>"
_CHOICE = r", |,? ?(?:/|or|hoặc|hay|หรือ) ?"
_LABELLED_DESCRIPTION = r"(?:garment|description|item|product) ?: ([^;\n:\d]{3,80})(?=[;\n]|\Z)"


@dataclass(frozen=True)
class _Source:
    """The parts of one text that concern one style."""

    facts: Facts
    own: list[Scope]
    shared: list[Scope]
    """What it says of this style together with others."""
    key: str

    def words(self, scopes: list[Scope]) -> str:
        return "".join(self.facts.passage.text[scope.start : scope.end] for scope in scopes).strip()

    def about(self, facts: Sequence[Fact]) -> list[Fact]:
        if own := within(facts, self.own):
            return own
        for scope in self.shared:
            listed = within(facts, [scope])
            if len(listed) == len(scope.styles) and self.facts.passage.words.find(
                "in_order", self.words([scope])
            ):
                return [listed[scope.styles.index(self.key)]]
        return within(facts, self.shared)


def read_style(
    ref: str | None, texts: list[Facts], *, is_alone: bool, language: str
) -> tuple[StyleRequest, list[Message]]:
    """`texts` come most trusted first; a later one only fills what the earlier ones leave open."""
    name = ref or ""
    sources = [_source(facts, ref_key(name), is_alone) for facts in texts]
    orders = [_order(source, name) for source in sources]
    order = next((one for one in orders if one.quantities or one.questions), None)
    order = order or _unlabelled_order(sources[0], name) or orders[0]
    colours = order.colours or next((one.colours for one in orders[:2] if one.colours), {})
    if len(colours) == 1 and order.quantities:
        colours = dict.fromkeys(colours, order.quantities[0])
    price, currency, doubts = _target(sources, len(order.quantities), name)
    splits = [split for source in sources for split in source.about(source.facts.size_splits)]
    own = [source.words(source.own) for source in sources]
    shared = [source.words(source.shared) for source in sources]
    style = StyleRequest(
        style_ref=ref,
        quantities=order.quantities,
        colours=colours,
        target_price=price,
        currency=currency,
        description=_description([*_lines_naming(name, own), *own, *shared], texts[0], language),
        size_ratio=splits[0].ratio if splits else {},
        text="\n\n".join(filter(None, own + shared)),
    )
    missing = [] if order.quantities else [say("mail.no_quantity", style_ref=name)]
    return style, [*missing, *order.questions, *doubts]


def _source(facts: Facts, key: str, is_alone: bool) -> _Source:
    is_about_one = is_alone and len(facts.refs) < 2
    own = [
        one for one in facts.scopes if is_about_one or one.styles == (key,) or (is_alone and not one.styles)
    ]
    shared = [scope for scope in facts.scopes if key in scope.styles and len(scope.styles) > 1]
    shared += [scope for scope in facts.scopes if not scope.styles and not is_alone]
    return _Source(facts, own, sorted(shared, key=lambda scope: scope.start), key)


def _order(source: _Source, ref: str) -> Order:
    facts = source.facts
    counts = within(facts.counts, source.own)
    colours = source.about(facts.colours)
    order = settle_order(facts.passage, counts, colours, ref)
    if order.quantities or order.questions:
        return order
    by_size = [sum(one.amounts.values()) for one in within(facts.size_splits, source.own) if one.is_garments]
    if by_size and len(by_size) in {1, len(order.colours)}:
        by_colour = (
            dict(zip(order.colours, by_size, strict=False)) if len(by_size) == len(order.colours) else None
        )
        return Order([sum(by_size)], {**order.colours, **(by_colour or {})})
    stated = [count for count in facts.counts if count.evidence > Evidence.NONE]
    shared = source.about(stated)
    if not shared or within(stated, source.own):
        return order
    if _is_for_each_style(source, shared):
        return settle_order(facts.passage, shared, colours, ref)
    written = facts.passage.written(shared[:1])
    return Order(
        colours=order.colours, questions=[say("mail.shared_quantity", style_ref=ref, written=written)]
    )


def _unlabelled_order(source: _Source, ref: str) -> Order | None:
    """Where nothing states a quantity, the style's one bare number, or list of them, is it."""
    passage = source.facts.passage
    if passage.words.pattern(_QUANTITY_IS_OPEN).search(source.words(source.own)):
        return None
    bare = [count for count in within(source.facts.counts, source.own) if is_bare(passage, count)]
    are_choices = all(
        passage.words.pattern(_CHOICE).fullmatch(passage.text, one.end, following.start)
        for one, following in pairwise(bare)
    )
    if len({count.amount for count in bare}) > 1 and not are_choices:
        written = passage.written(bare[:5])
        question = say("mail.unclear_quantity", style_ref=ref, written=written)
        return Order(questions=[question])
    counts = [replace(count, evidence=Evidence.HINTED) for count in bare]
    return settle_order(passage, counts, source.about(source.facts.colours), ref) if counts else None


def _is_for_each_style(source: _Source, counts: list[Count]) -> bool:
    passage = source.facts.passage
    sentences = [passage.sentence(count.start) for count in counts[:10]]
    text = " ".join(passage.text[sentence.start : sentence.end] for sentence in sentences)
    return any(passage.words.find(name, text) for name in ("each", "in_order", "per_colour"))


def _target(sources: list[_Source], tiers: int, ref: str) -> tuple[Decimal | None, str | None, list[Message]]:
    for source in sources:
        targets: list[Target] = source.about(source.facts.targets)
        if not targets:
            continue
        first = targets[0]
        prices = {target.price for target in targets}
        currency = first.currency or source.facts.currency
        # A price for each tier falls as the quantity rises, so the highest is the smallest tier's.
        if None not in prices and len(prices) in {1, tiers}:
            return max(filter(None, prices)), currency, []
        written = source.facts.passage.written(targets[:5])
        return None, None, [say("mail.unclear_target", style_ref=ref, written=written)]
    return None, None, []


def _lines_naming(ref: str, texts: list[str]) -> list[str]:
    """A mail may speak of last season's trousers before it asks for a blazer. The ref's own line is surer."""
    lines = (line for text in texts for line in text.splitlines())
    return [line for line in lines if ref and ref.casefold() in line.casefold()]


def _description(texts: list[str], facts: Facts, language: str) -> str:
    words = facts.passage.words
    for text in texts:
        if labelled := words.pattern(_LABELLED_DESCRIPTION).search(text):
            return labelled[1].strip()
        if named := words.pattern(_DESCRIPTION.get(language, _DESCRIPTION["en"])).search(text):
            return named[0].strip()
    return ""
