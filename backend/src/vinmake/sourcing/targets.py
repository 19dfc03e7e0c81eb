"""Which request or row of the book a supplier's price is for."""

from dataclasses import dataclass
from typing import cast, get_args
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from brain_contracts.garments import MaterialKind
from brain_contracts.messages import Message, say
from vinmake.bom.facts import code_in, composition_in, gsm_in, width_in
from vinmake.bom.materials import CLOTH, kind_named
from vinmake.cutmake.price_book import (
    IN_USE,
    Article,
    BookEntry,
    MaterialRow,
    Offer,
    entries_by_id,
    find_supplier,
)
from vinmake.quoting import kinds
from vinmake.quoting.cost.glossary import is_term, translate
from vinmake.quoting.cost.likeness import Likeness, kinds_like, likeness
from vinmake.quoting.cost.shortlist import shortlists
from vinmake.quoting.cost.traits import bare_code, traits_of
from vinmake.sourcing.asked import PriceRequest
from vinmake.sourcing.quotes import Quote

_ROWS_OFFERED = 4
_SHORTEST_CODE = 4


class Target(Contract):
    id: str
    article: Article
    request_id: UUID | None = None
    material_id: UUID | None = None
    old: Offer | None = None


@dataclass(frozen=True)
class Placing:
    options: list[Target]
    chosen: Target | None
    """None is a material that is new to the book."""
    doubt: Message | None = None


def article_in(quote: Quote) -> Article:
    if quote.article:
        return quote.article
    text = quote.subject
    named = kind_named(text)
    kind = cast(
        "MaterialKind",
        named if named in get_args(MaterialKind) else "main_fabric" if named == CLOTH else "trim",
    )
    is_cloth = kind in kinds.CLOTH
    return Article(
        name=text[:200].strip() or "?",
        kind=kind,
        code=code_in(text),
        composition=composition_in(text),
        gsm=gsm_in(text) if is_cloth else None,
        width_cm=width_in(text) if is_cloth else None,
    )


def place(
    db: Session, supplier: str | None, requests: list[PriceRequest], numbered: bool, quotes: list[Quote]
) -> list[Placing]:
    """`numbered`: the requests are the lines of the one mail that is answered."""
    known = find_supplier(db, supplier) if supplier else None
    articles = [article_in(quote) for quote in quotes]
    nearest = shortlists(db, articles, _ROWS_OFFERED, known.id) if known else [[] for _ in quotes]
    codes: dict[str, list[UUID]] = {}
    theirs = select(MaterialRow.id, MaterialRow.code).where(MaterialRow.supplier == known, IN_USE)
    for material_id, code in db.execute(theirs) if known else []:
        codes.setdefault(bare_code(code), []).append(material_id)
    coded = [[each for code in _codes_in(quote) for each in codes.get(code, [])] for quote in quotes]
    book = entries_by_id(
        db, [*(each for ids in coded for each in ids), *filter(None, (each.material_id for each in requests))]
    )
    asked = [_asked(each, book.get(each.material_id) if each.material_id else None) for each in requests]
    by_number = {
        each.number: target for each, target in zip(requests, asked, strict=True) if numbered and each.number
    }
    placings = []
    for quote, article, near, ids in zip(quotes, articles, nearest, coded, strict=True):
        entries = {
            entry.material_id: entry
            for entry in [*(book[each] for each in ids if each in book), *(entry for _, entry in near)]
        }
        rows = [
            _row(entry)
            for entry in entries.values()
            if all(entry.material_id != each.material_id for each in asked)
        ]
        placings.append(Placing(asked + rows, *_choose(quote, article, asked, rows, by_number)))
    return placings


def _choose(
    quote: Quote, article: Article, asked: list[Target], rows: list[Target], by_number: dict[int, Target]
) -> tuple[Target | None, Message | None]:
    alike = {each.id: _compare(each.article, article) for each in asked + rows}
    codes, is_named = _codes_in(quote), _is_named(article)
    by_code = [each for each in asked + rows if bare_code(each.article.code) in codes]
    by_code = [each for each in by_code if each.material_id] or by_code
    by_code = [each for each in by_code if not alike[each.id].differences] or by_code
    pointed_at = by_number.get(quote.beside or (quote.number if not is_named else None) or 0)
    if certain := [pointed_at] if pointed_at else by_code:
        differences = alike[certain[0].id].differences
        if differences := tuple(each for each in differences if each != "kind" or not by_code):
            return certain[0], say("proposal.differs", field=differences[0])
        return certain[0], say("proposal.which") if len(certain) > 1 else None
    if not is_named:
        is_only_answer = len(by_number) == 1 and not quote.subject
        return (asked[0] if len(asked) == 1 else None), None if is_only_answer else say("proposal.which")
    other_code = [each for each in asked + rows if article.code and each.article.code and each.material_id]
    for targets in (asked, rows):
        fitting = [
            each
            for each in targets
            if each not in other_code and _fits(each.article, article, alike[each.id])
        ]
        fitting.sort(key=lambda each: -len(alike[each.id].agreements))
        if fitting:
            best, *others = (alike[each.id] for each in fitting)
            is_alone = not others or len(others[0].agreements) < len(best.agreements)
            # A short name is enough for what we asked about, but not to overwrite a row unasked.
            is_same = (
                targets is asked or best.sure or translate(fitting[0].article.name) == translate(article.name)
            )
            return fitting[0], None if is_alone and is_same else say("proposal.which")
    return None, None


def _compare(wanted: Article, offered: Article) -> Likeness:
    """A supplier says "poplin", and not whether it is our shell or our lining."""
    is_open = offered.kind == "trim" or (offered.kind == "main_fabric" and wanted.kind in kinds.CLOTH)
    return likeness(wanted, offered.model_copy(update={"kind": wanted.kind}) if is_open else offered)


def _fits(wanted: Article, offered: Article, alike: Likeness) -> bool:
    shares_a_term = any(map(is_term, {*traits_of(wanted).terms} & {*traits_of(offered).terms}))
    is_its_kind = offered.kind != "trim" and offered.kind in kinds_like(wanted.kind)
    # A grade such as "recycled" on one side only makes it another material.
    return (
        not alike.differences
        and "grade" not in alike.unstated
        and (is_its_kind or shares_a_term or alike.sure)
    )


def _is_named(article: Article) -> bool:
    is_known = article.kind != "trim" or article.code or kind_named(article.name)
    return bool(is_known or any(map(is_term, translate(article.name))))


def _codes_in(quote: Quote) -> set[str]:
    if quote.article:
        return {bare_code(quote.article.code)} - {""}
    words = map(bare_code, quote.subject.split())
    return {word for word in words if len(word) >= _SHORTEST_CODE and not word.isalpha()}


def _asked(request: PriceRequest, entry: BookEntry | None) -> Target:
    target = _row(entry) if entry else Target(id=str(request.id), article=request.article)
    return target.model_copy(update={"request_id": request.id})


def _row(entry: BookEntry) -> Target:
    return Target(
        id=str(entry.material_id), article=entry.article, material_id=entry.material_id, old=entry.offer
    )
