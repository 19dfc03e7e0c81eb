"""Everything that one text says, each fact with its place."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from vinmake.intake.reading.colours import Colour, claim_colour_codes, find_colours
from vinmake.intake.reading.counts import Count, Evidence, find_counts
from vinmake.intake.reading.deadlines import Deadline, find_deadlines
from vinmake.intake.reading.other_numbers import claim_other_numbers
from vinmake.intake.reading.passage import Passage
from vinmake.intake.reading.prices import Target, find_targets
from vinmake.intake.reading.refs import Mention, find_mentions, ref_key
from vinmake.intake.reading.scopes import Scope, find_scopes
from vinmake.intake.reading.sizes import SizeSplit, find_size_splits
from vinmake.intake.reading.terms import Term, find_currency, find_season, find_terms
from vinmake.intake.reading.words import Words


@dataclass(frozen=True)
class Setting:
    """What a text is read against."""

    words: Words
    language: str
    today: date | None
    known_refs: Collection[str]
    sender: str


@dataclass(frozen=True)
class Facts:
    passage: Passage
    mentions: list[Mention]
    scopes: list[Scope]
    counts: list[Count]
    targets: list[Target]
    size_splits: list[SizeSplit]
    deadlines: list[Deadline]
    terms: list[Term]
    season: str | None
    sender: str

    # Only a request needs these two, and they claim nothing, so they are read when asked for.
    @cached_property
    def colours(self) -> list[Colour]:
        return find_colours(self.passage, self.sender)

    @cached_property
    def currency(self) -> str | None:
        return find_currency(self.passage)

    @property
    def refs(self) -> dict[str, str]:
        """Each ref as it is first written, by its key."""
        refs: dict[str, str] = {}
        for mention in self.mentions:
            refs.setdefault(ref_key(mention.ref), mention.ref)
        return refs

    @property
    def has_quantity(self) -> bool:
        return any(count.evidence > Evidence.NONE for count in self.counts)


def find_facts(text: str, setting: Setting) -> Facts:
    # The order matters: each reader sees only what those before it left unclaimed.
    passage = Passage(text, setting.words)
    claim_other_numbers(passage)
    claim_colour_codes(passage)
    mentions = find_mentions(passage, setting.known_refs)
    season = find_season(passage)
    deadlines = find_deadlines(passage, setting.today, day_first=setting.language in {"vi", "th"})
    targets = find_targets(passage, setting.language)
    terms = find_terms(passage)
    size_splits = sorted(find_size_splits(passage), key=lambda split: split.start)
    counts = find_counts(passage)
    return Facts(
        passage=passage,
        mentions=mentions,
        scopes=find_scopes(passage, mentions, [count for count in counts if count.evidence > Evidence.NONE]),
        counts=counts,
        targets=targets,
        size_splits=size_splits,
        deadlines=deadlines,
        terms=terms,
        sender=setting.sender,
        season=season,
    )
