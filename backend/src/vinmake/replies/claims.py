"""Reads a reply into claims: each figure with what it is about, and the style and tier that it is for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from brain_contracts.messages import Language
from brain_contracts.quotation import BuyerQuotation, QuotedTier
from vinmake.replies.mentions import Kind, Mention, amounts, find_mentions, is_per_garment
from vinmake.replies.quoted_names import QuotedNames
from vinmake.replies.topics import Cue, Sentence, find_topics, split_sentences
from vinmake.replies.words import finder

_LIST_NUMBER = re.compile(r"^\s*\(?\d{1,2}[.)]\s")
_KIND_OF_TOPIC: dict[str | None, Kind] = {
    "unit_price": "money",
    "price": "money",
    "total": "money",
    "quantity": "quantity",
    "lead_time": "duration",
    "deposit": "percent",
    "balance": "percent",
    "vat": "percent",
}


@dataclass(frozen=True)
class Claim:
    kind: Kind
    text: str
    line: int
    """Counts from 0."""
    topic: str | None
    tiers: list[QuotedTier] | None
    """Those of the style that it is given for; None where no style is named."""
    quantity: str | None
    """The quantity that a price is given for, as written."""
    colour: str | None


class ClaimReader:
    def __init__(self, quotation: BuyerQuotation, language: Language) -> None:
        self._language = language
        self._names = QuotedNames(quotation)
        tiers = [tier for item in quotation.items for tier in item.tiers]
        self._quantities = {count for tier in tiers for count in (tier.quantity, *tier.colours.values())}
        self._prices = {price for tier in tiers for price in (tier.unit_price, tier.total)}

    def read(self, text: str) -> Iterator[Claim]:
        """A heading or a question sets the style and the topic of the lines below it."""
        style: Mention | None = None
        background: list[Cue] = []
        after_heading = False
        for number, line in enumerate(text.splitlines()):
            if not line.strip():
                style, background = (style, background) if after_heading else (None, [])
                continue
            words = _LIST_NUMBER.sub("", line)
            mentions = list(find_mentions(words, self._names.pattern))
            sentences = list(split_sentences(words, mentions))
            for sentence in sentences:
                yield from self._claims(sentence, number, words, style, background)
                style = [style, *self._names.styles_in(sentence.mentions)][-1]
            only_names = all(mention.kind == "name" for mention in mentions)
            after_heading = (
                only_names and bool(mentions) and mentions[0].start == 0 and line.rstrip()[-1] != "."
            )
            if line.startswith(">") or (only_names and not line.rstrip().endswith(".")):
                background = [cue for sentence in sentences for cue in sentence.cues]

    def _claims(
        self, sentence: Sentence, line: int, words: str, style: Mention | None, background: list[Cue]
    ) -> Iterator[Claim]:
        first_reading = find_topics(sentence, background)
        mentions = [self._with_kind(mention, first_reading[mention], words) for mention in sentence.mentions]
        topics = find_topics(replace(sentence, mentions=mentions), background)
        for mention in mentions:
            if mention.kind == "money" and is_per_garment(mention.text) and topics[mention] != "aside":
                topics[mention] = "unit_price"
        styles = self._names.styles_in(mentions)
        colours = self._names.colours_in(mentions)
        quantities = [each for each in mentions if each.kind == "quantity" and topics[each] != "aside"]
        for figure in mentions:
            if figure.kind in ("name", "link"):
                continue
            peers = [each for each in mentions if each.kind == figure.kind]
            owner = _owner(figure, peers, styles) if styles else style
            colour = _owner(figure, peers, colours)
            quantity = _owner(figure, peers, quantities) if figure.kind == "money" else None
            yield Claim(
                kind=figure.kind,
                text=figure.text,
                line=line,
                topic=topics[figure],
                tiers=self._names.tiers_of(owner) if owner else None,
                quantity=quantity.text if quantity else None,
                colour=colour.text if colour else None,
            )

    def _with_kind(self, mention: Mention, topic: str | None, words: str) -> Mention:
        """Gives a number with no unit the kind that its value, its look or its topic suggests."""
        if mention.kind != "number" or topic == "aside":
            return mention
        values = amounts(mention.text, self._language)
        if values & self._quantities:
            said_to_be = finder("topics", "equals").search(words[: mention.start].rstrip()[-3:])
            kind = _KIND_OF_TOPIC.get(topic, "quantity") if said_to_be and topic != "total" else "quantity"
        elif values & self._prices or re.search(r"[.,]\d\d$", mention.text):
            kind = "quantity" if topic == "quantity" and "." not in mention.text else "money"
        elif _counts_something(mention, words):
            kind = "number"
        else:
            kind = _KIND_OF_TOPIC.get(topic, "number")
        return replace(mention, kind=kind)


def _counts_something(number: Mention, words: str) -> bool:
    """As in "the price includes 2 labels"."""
    rest = words[number.end :].lstrip()
    is_small = number.text.isdigit() and len(number.text) < 3
    return (
        is_small
        and rest[:1].isalpha()
        and not rest[0].isupper()
        and not finder("topics", "links").match(rest)
    )


def _owner(figure: Mention, peers: list[Mention], candidates: Sequence[Mention]) -> Mention | None:
    """Pairs off "A 5, B 6", "5 for A, 6 for B" and "A and B: 5 and 6"; otherwise the last one named."""
    if not candidates:
        return None
    in_order = sorted([*peers, *candidates], key=lambda mention: mention.start)
    shape = "".join("f" if mention.kind == figure.kind else "c" for mention in in_order)
    if len(peers) == len(candidates) and re.fullmatch(r"(cf|fc)+|c+f+|f+c+", shape):
        return candidates[peers.index(figure)]
    before = [candidate for candidate in candidates if candidate.start < figure.start]
    after = [candidate for candidate in candidates if candidate.start > figure.start]
    if before and not (shape.startswith("f") and shape.endswith("c")):
        return before[-1]
    another_between = any(figure.start < peer.start < after[0].start for peer in peers)
    return None if another_between else after[0]
