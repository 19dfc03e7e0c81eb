"""Works out what each figure in a sentence is about, from the words around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from vinmake.replies.mentions import Kind, Mention
from vinmake.replies.words import any_of, word_lists

_WORDS = word_lists("topics")
_OF_MONEY = ("unit_price", "total", "price", "deposit", "balance", "vat")
_TOPICS_OF: dict[Kind, tuple[str, ...]] = {
    "money": _OF_MONEY,
    "number": (*_OF_MONEY, "quantity", "lead_time"),
    "percent": ("deposit", "balance", "payment", "vat", "vat_rate"),
    "duration": ("lead_time", "validity", "payment", "balance"),
    "date": ("validity", "issue", "lead_time"),
}
# Pairing figures takes time in the square of their number, and a longer run is a pasted table.
_MOST_IN_A_SENTENCE = 60
_VAGUE = ("price", "payment", "bulk")
_TOPICS = (*_OF_MONEY, "quantity", "payment", "lead_time", "validity", "issue", "bulk", "aside")
_TOPIC_OF_WORD = {word: topic for topic in _TOPICS for word in _WORDS[topic]}
_QUALIFIED = rf"{any_of(_WORDS['qualifiers'])}\s*(?:{any_of(_WORDS['fillers'])}\s*)*"
_SIGN = re.compile(
    rf"(?P<vat_rate>{_QUALIFIED}{any_of(_WORDS['vat'])})"
    rf"|{_QUALIFIED}{any_of(_WORDS['aside'])}|{any_of(_WORDS['abbreviations'])}"
    rf"|(?P<cue>{any_of(_TOPIC_OF_WORD)})"
    rf"|(?P<clause>[,()]|{any_of(_WORDS['conjunctions'])})"
    r"|(?P<stop>[.!?;](?!\S))",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Cue:
    topic: str
    start: int


@dataclass
class Sentence:
    mentions: list[Mention] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    clause_starts: list[int] = field(default_factory=list)

    def same_clause(self, one: int, other: int) -> bool:
        return not any(min(one, other) < start < max(one, other) for start in self.clause_starts)


def split_sentences(line: str, mentions: list[Mention]) -> Iterator[Sentence]:
    sentence = Sentence()
    signs = _SIGN.finditer(_without(line, mentions))
    parts: list[tuple[int, Mention | re.Match[str]]] = [(mention.start, mention) for mention in mentions]
    for start, part in sorted([*parts, *((sign.start(), sign) for sign in signs)], key=lambda pair: pair[0]):
        if isinstance(part, Mention):
            sentence.mentions.append(part)
        elif part.lastgroup == "cue":
            sentence.cues.append(Cue(_TOPIC_OF_WORD.get(" ".join(part[0].lower().split()), "aside"), start))
        elif part.lastgroup == "vat_rate":
            sentence.cues.append(Cue("vat_rate", start))
        elif part.lastgroup == "clause":
            sentence.clause_starts.append(start)
        if len(sentence.mentions) == _MOST_IN_A_SENTENCE or (isinstance(part, re.Match) and part["stop"]):
            yield sentence
            sentence = Sentence()
    if sentence.mentions or sentence.cues:
        yield sentence


def find_topics(sentence: Sentence, background: list[Cue]) -> dict[Mention, str | None]:
    """`background` holds the cues of the question or heading that the sentence stands under."""
    topics: dict[Mention, str | None] = {}
    for kind in {mention.kind for mention in sentence.mentions}:
        relevant = (*_TOPICS_OF.get(kind, ()), "bulk", "aside")
        cues = [cue for cue in sentence.cues if cue.topic in relevant]
        inherited = [cue.topic for cue in background if cue.topic in relevant]
        fallback = "aside" if "aside" in inherited else _clearest(inherited)
        figures = [mention for mention in sentence.mentions if mention.kind == kind]
        for figure, following in zip(figures, [*figures[1:], None], strict=True):
            own = _own_cues(sentence, figure, following, cues)
            topics[figure] = _topic(sentence, figure, own, fallback)
            cues = [cue for cue in cues if cue.start > figure.start and cue not in own]
            # "Samples cost USD 40, or USD 60 with print" is about samples to its end.
            fallback = "aside" if topics[figure] == "aside" else None
    return topics


def _own_cues(sentence: Sentence, figure: Mention, following: Mention | None, cues: list[Cue]) -> list[Cue]:
    """Those before it, nearest first, then the rest of its clause's, unless they lead to the next figure."""
    before = [cue for cue in reversed(cues) if cue.start < figure.start]
    after = [
        cue for cue in cues if cue.start > figure.start and sentence.same_clause(figure.start, cue.start)
    ]
    if following and sentence.same_clause(figure.start, following.start):
        after = [] if before else [cue for cue in after if cue.start < following.start]
    return before + after


def _topic(sentence: Sentence, figure: Mention, cues: list[Cue], fallback: str | None) -> str | None:
    close = [cue.topic for cue in cues if sentence.same_clause(cue.start, figure.start)]
    if "aside" in close:
        return "aside"
    return _clearest(close or [cue.topic for cue in cues]) or fallback


def _clearest(topics: list[str]) -> str | None:
    return min(topics, key=lambda topic: topic in _VAGUE, default=None)


def _without(line: str, mentions: list[Mention]) -> str:
    """So that a style named "Test dress", or the comma in 1,200, says nothing about the sentence."""
    characters = list(line)
    for mention in mentions:
        characters[mention.start : mention.end] = "\0" * len(mention.text)
    return "".join(characters)
