"""Which style each stretch of a text speaks of."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from vinmake.intake.reading.passage import Passage, Span
from vinmake.intake.reading.refs import Mention, ref_key

Fact = TypeVar("Fact", bound=Span)

_ONLY_JOINS = r"(?:[ ,/&+]|<and_words>|<style_labels>|the){1,8}"
_CLAUSE_BREAKS = (";", r", (?=<and_words>)", r"<and_words>", ", ", " ")
_LABELLED_LINE = re.compile(r"- |[^:.\n]{1,25}:")


@dataclass(frozen=True)
class Scope(Span):
    styles: tuple[str, ...]
    """The keys of the refs; none where it is said of every style."""


def within(facts: Sequence[Fact], scopes: Sequence[Span]) -> list[Fact]:
    """Both are in the text's order."""
    chosen: list[Fact] = []
    for scope in scopes:
        first, last = (bisect_left(facts, at, key=lambda fact: fact.start) for at in (scope.start, scope.end))
        chosen += facts[first:last]
    return chosen


def find_scopes(passage: Passage, mentions: list[Mention], amounts: Sequence[Span]) -> list[Scope]:
    styles = _keys(mentions)
    if len(styles) < 2:
        return [Scope(0, len(passage.text), styles)]
    scopes: list[Scope] = []
    sentences = passage.sentences()
    for found in re.finditer(r"(?:.+\n?)+", passage.text):
        paragraph = Span(*found.span())
        named = _keys(within(mentions, [paragraph]))
        current = scopes[-1].styles if scopes else ()
        is_between_styles = paragraph.start < mentions[-1].start
        if len(named) == 1:
            current = named
        elif named or not (is_between_styles or _adds_details(passage, paragraph, scopes, amounts)):
            current = ()
        for sentence in within(sentences, [paragraph]):
            if inside := within(mentions, [sentence]):
                scopes += _clauses(passage, sentence, inside, amounts)
                current = scopes[-1].styles
                continue
            said = passage.text[sentence.start : sentence.end]
            if passage.words.find("in_order", said):
                current = styles
            elif passage.words.find("every_style", said):
                current = () if not is_between_styles or len(current) > 1 else current
            scopes.append(Scope(sentence.start, sentence.end, current))
    return scopes


def _keys(mentions: list[Mention]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(ref_key(mention.ref) for mention in mentions))


def _adds_details(passage: Passage, paragraph: Span, scopes: list[Scope], amounts: Sequence[Span]) -> bool:
    """The lines below the last style's heading are its own until it has a quantity."""
    if not scopes or not _LABELLED_LINE.match(passage.text, paragraph.start):
        return False
    own = [scope for scope in scopes[-20:] if scope.styles == scopes[-1].styles]
    label = passage.text[paragraph.start : paragraph.end].partition(":")[0]
    return (
        not within(amounts, own) or f"\n{label}:" in passage.text[max(own[0].start - 500, 0) : own[0].start]
    )


def _clauses(
    passage: Passage, sentence: Span, mentions: list[Mention], amounts: Sequence[Span]
) -> list[Scope]:
    groups = [[mentions[0]]]
    for previous, mention in pairwise(mentions):
        is_same = ref_key(previous.ref) == ref_key(mention.ref)
        if is_same or passage.words.pattern(_ONLY_JOINS).fullmatch(passage.text, previous.end, mention.start):
            groups[-1].append(mention)
        else:
            groups.append([mention])
    amounts_lead = bool(within(amounts, [Span(sentence.start, mentions[0].start)]))
    cuts = [
        _cut(passage, Span(left[-1].end, right[0].start), amounts, amounts_lead)
        for left, right in pairwise(groups)
    ]
    edges = pairwise([sentence.start, *cuts, sentence.end])
    return [Scope(start, end, _keys(group)) for (start, end), group in zip(edges, groups, strict=True)]


def _cut(passage: Passage, gap: Span, amounts: Sequence[Span], amounts_lead: bool) -> int:
    """A style's words end before the amount in "500 of A, 700 of B", and after it in "A 500, B 700"."""
    start, end = gap.start, gap.end
    if between := within(amounts, [gap]):
        start, end = (start, between[-1].start) if amounts_lead else (between[-1].end, end)
    for template in _CLAUSE_BREAKS[:1] if ";" in passage.text[start:end] else _CLAUSE_BREAKS[1:]:
        breaks = [
            found.start() for found in passage.words.pattern(template).finditer(passage.text, start, end)
        ]
        if breaks and (template != "<and_words>" or ", " not in passage.text[breaks[-1] : end]):
            return breaks[-1]
    return end
