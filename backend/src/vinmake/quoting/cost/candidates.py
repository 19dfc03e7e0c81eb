"""The rows of the book that a person may pick for a line, best first, each with its reasons."""

from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.bom_agent import Material
from vinmake.cutmake.price_book import BookEntry, has_expired, search_book
from vinmake.quoting.cost.likeness import likeness
from vinmake.quoting.cost.matching import article_of
from vinmake.quoting.cost.shortlist import ranked, shortlists

_MOST_SEARCHED = 300


class Candidate(Contract):
    entry: BookEntry
    sure: bool
    same_code: bool
    expired: bool
    agreements: list[str]
    """Fields, as `difference.NAME` words them. Likewise the two below."""
    differences: list[str]
    unstated: list[str]


def candidates_for(db: Session, material: Material, words: str, most: int) -> list[Candidate]:
    """With `words`, the whole book is searched, and what is found is ranked in the same way."""
    if words.strip():
        found = search_book(db, words, None, _MOST_SEARCHED)
        nearest = ranked([(likeness(material, entry.article), entry) for entry in found])[:most]
    else:
        [nearest] = shortlists(db, [article_of(material)], most)
    return [
        Candidate(
            entry=entry,
            sure=alike.sure,
            same_code=alike.same_code,
            expired=has_expired(entry.offer),
            agreements=list(alike.agreements),
            differences=list(alike.differences),
            unstated=list(alike.unstated),
        )
        for alike, entry in nearest
    ]
