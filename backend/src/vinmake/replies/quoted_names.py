"""The names and descriptions that a quotation prints. The digits in them are not figures."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator

from brain_contracts.quotation import BuyerQuotation, QuotedItem, QuotedTier, UnquotedItem
from vinmake.replies.mentions import Mention
from vinmake.replies.words import LATIN_LETTER, spaced

# A style called "A" is not the article.
_SHORTEST_IN_ANY_CASE = 3


class QuotedNames:
    def __init__(self, quotation: BuyerQuotation) -> None:
        styles: list[QuotedItem | UnquotedItem] = [*quotation.items, *quotation.unquoted]
        self._styles: dict[str, list[QuotedItem | UnquotedItem]] = defaultdict(list)
        for style in styles:
            for name in filter(None, (style.style_ref, style.description)):
                self._styles[plain(name)].append(style)
        self._refs = {plain(style.style_ref) for style in styles if style.style_ref}
        colours = {colour for item in quotation.items for tier in item.tiers for colour in tier.colours}
        self._colours = set(map(plain, colours))
        self.pattern = _pattern({*_printed_names(quotation), *colours})

    def styles_in(self, mentions: list[Mention]) -> list[Mention]:
        """Leaves out the description of a style whose ref is there too."""
        named = [each for each in mentions if each.kind == "name" and plain(each.text) in self._styles]
        refs = {plain(each.text) for each in named} & self._refs
        return [each for each in named if plain(each.text) in refs or not self._describes(each, refs)]

    def colours_in(self, mentions: list[Mention]) -> list[Mention]:
        return [each for each in mentions if each.kind == "name" and plain(each.text) in self._colours]

    def tiers_of(self, name: Mention) -> list[QuotedTier]:
        styles = self._styles[plain(name.text)]
        return [tier for style in styles if isinstance(style, QuotedItem) for tier in style.tiers]

    def _describes(self, name: Mention, refs: set[str]) -> bool:
        return any(plain(style.style_ref or "") in refs for style in self._styles[plain(name.text)])


def plain(text: str) -> str:
    return spaced(text).lower()


def _printed_names(quotation: BuyerQuotation) -> Iterator[str]:
    yield from (quotation.number, quotation.named_place, quotation.payment_terms or "")
    for party in (quotation.seller, quotation.buyer):
        yield from (party.name, party.address)
        yield from (part for part in re.split(r"[\n,]", party.address) if re.search(r"[^\W\d]", part))
    for item in quotation.items:
        yield from (item.style_ref or "", item.description, *item.includes)
    for unquoted in quotation.unquoted:
        yield from (unquoted.style_ref or "", unquoted.description)


def _pattern(names: set[str]) -> re.Pattern[str]:
    choices = []
    for name in sorted(names, key=len, reverse=True):
        if words := unicodedata.normalize("NFC", name).split():
            escaped = r"\s+".join(map(re.escape, words))
            choices.append(escaped if len(name) >= _SHORTEST_IN_ANY_CASE else f"(?-i:{escaped})")
    inside_word = rf"{LATIN_LETTER}|\d"
    return re.compile(rf"(?<!{inside_word})(?:{'|'.join(choices) or '(?!)'})(?!{inside_word})", re.IGNORECASE)
