"""Finds each BOM line its price: a settled answer, then its code, then its likeness, then an average."""

import hashlib
from dataclasses import dataclass
from decimal import Decimal
from statistics import mean
from uuid import UUID

from sqlalchemy.orm import Session

from brain_contracts.bom_agent import Material
from brain_contracts.garments import Confidence
from brain_contracts.messages import BrainError, Message, say
from vinmake.costing.money import exchange
from vinmake.costing.units import to_purchase_unit
from vinmake.cutmake.price_book import Article, BookEntry, Offer, entries_by_id, has_expired
from vinmake.cutmake.settled import Settled, recall, remember
from vinmake.quoting.cost.draft import CostDraft, CostLine, LinePrice, ModelPick
from vinmake.quoting.cost.likeness import is_unspecified_fabric, kinds_like, likeness
from vinmake.quoting.cost.shortlist import Ranked, shortlists
from vinmake.quoting.cost.totals import material_line
from vinmake.quoting.exchange import needed_rates, worth

_TOPIC = "price"
_OPEN_DOUBTS = ("cost.match_unsure", "cost.average_only")
_CONFLICTS = frozenset({"kind", "fibre", "weight", "width"})


@dataclass(frozen=True)
class Matcher:
    db: Session
    item_id: UUID
    currency: str
    nearest: dict[str, Ranked]
    """By the material's key, as is `settled`."""
    settled: dict[str, tuple[BookEntry, Settled]]

    @classmethod
    def for_draft(cls, db: Session, client_id: UUID, draft: CostDraft) -> "Matcher":
        materials = [line.material for line in draft.lines]
        return cls.for_materials(db, client_id, draft.item_id, draft.currency, materials)

    @classmethod
    def for_materials(
        cls, db: Session, client_id: UUID, item_id: UUID, currency: str, materials: list[Material]
    ) -> "Matcher":
        articles = {key_of(each): article_of(each) for each in materials}
        nearest = dict(zip(articles, shortlists(db, list(articles.values())), strict=True))
        answers = recall(db, client_id, _TOPIC)
        chosen = {key: UUID(answers[key].answer["material_id"]) for key in answers.keys() & articles}
        book = entries_by_id(db, chosen.values())
        settled = {
            key: (book[chosen[key]], answers[key])
            for key in chosen
            if chosen[key] in book and not book[chosen[key]].retired_by
        }
        return cls(db, item_id, currency, nearest, settled)

    def price_for(self, line: CostLine) -> LinePrice | None:
        return self._settled_before(line) or self._best_match(line) or self._average(line)

    def candidates(self, line: CostLine) -> list[BookEntry]:
        """The rows that a model may pick from, the most alike first."""
        return [
            entry
            for alike, entry in self.nearest[key_of(line.material)]
            if entry.article.kind in kinds_like(line.material.kind)
            and _CONFLICTS.isdisjoint(alike.differences)
            and self._unit_price(line, entry)
        ]

    def as_picked(self, line: CostLine, pick: ModelPick) -> LinePrice | None:
        """Still a guess. The book may have changed since the model answered, so the row is checked again."""
        if pick.material_id is None:
            average = self._average(line)
            doubt = say("cost.model_found_none", reason=pick.reason)
            return average and average.model_copy(update={"doubt": doubt})
        entry = next((each for each in self.candidates(line) if each.material_id == pick.material_id), None)
        if entry is None:
            return None
        if differences := likeness(line.material, entry.article).differences:
            doubt = say("cost.model_pick_differs", field=differences[0], reason=pick.reason)
            return from_book(entry, "LOW", doubt)
        return from_book(entry, "LOW", say("cost.model_pick", reason=pick.reason))

    def _settled_before(self, line: CostLine) -> LinePrice | None:
        if (found := self.settled.get(key_of(line.material))) is None:
            return None
        entry, settled = found
        its_own = settled.answer == _answer(self.item_id, entry.material_id, entry.price_id)
        if is_unspecified_fabric(article_of(line.material)) and not its_own:
            return from_book(entry, "LOW", say("cost.fabric_unspecified"))
        return from_book(entry, "MEDIUM", say("cost.settled_before", name=settled.settled_by))

    def _best_match(self, line: CostLine) -> LinePrice | None:
        offers = [
            (alike, entry)
            for alike, entry in self.nearest[key_of(line.material)]
            if alike.same_code or (alike.worth_offering and self._unit_price(line, entry))
        ]
        if not offers:
            return None
        # Of rows that are surely the material, one whose price still holds comes first.
        alike, entry = min(
            offers, key=lambda offer: (offer[0].rank[:3], offer[0].sure and has_expired(offer[1].offer))
        )
        if alike.differences:
            return from_book(entry, "LOW", say("cost.match_differs", field=alike.differences[0]))
        if alike.same_code:
            return from_book(entry, "HIGH", None)
        # Where sure rows contradict each other, the BOM says too little to choose between them.
        rivals = [
            each
            for other, each in offers
            if other.sure
            and (
                {*likeness(entry.article, each.article).differences} - {"colour"}
                or (
                    other.score == alike.score
                    and not other.agreements
                    and each.article.name != entry.article.name
                )
            )
        ]
        if alike.sure and not rivals:
            return from_book(entry, "MEDIUM", say("cost.match_alike"))
        return from_book(entry, "LOW", say("cost.match_unsure"))

    def _average(self, line: CostLine) -> LinePrice | None:
        """Of the nearest rows of its kind."""
        nearest = self.nearest[key_of(line.material)]
        kin = [entry for _, entry in nearest if entry.article.kind == line.material.kind]
        rates = worth(
            self.currency, needed_rates(self.db, self.currency, [e.offer.currency for e in kin], [])
        )
        prices = [
            exchange(price, entry.offer.currency, self.currency, rates)
            for entry in kin
            if entry.offer.currency in rates and (price := self._unit_price(line, entry))
        ]
        if not prices:
            return None
        return LinePrice(
            offer=Offer(amount=Decimal(f"{mean(prices):.6g}"), currency=self.currency, per=line.unit),
            article=article_of(line.material),
            source=say("source.average", count=len(prices), kind=line.material.kind),
            confidence="LOW",
            doubt=say("cost.average_only"),
        )

    @staticmethod
    def _unit_price(line: CostLine, entry: BookEntry) -> Decimal | None:
        """For one of the line's own unit, or None where the two units cannot be converted."""
        try:
            bought = material_line(line, from_book(entry, "LOW", None))
            return to_purchase_unit(Decimal(1), line.unit, entry.offer.per, bought) * entry.offer.amount
        except BrainError:
            return None


def is_open_to_a_model(line: CostLine) -> bool:
    """Not a person's choice, a sure match, or a code whose row conflicts with the BOM."""
    price = line.price
    if line.buyer_supplied_by or (price and price.settled_by):
        return False
    return price is None or (price.doubt is not None and price.doubt.code in _OPEN_DOUBTS)


def from_book(entry: BookEntry, confidence: Confidence, doubt: Message | None) -> LinePrice:
    row = " · ".join(filter(None, [entry.article.code, entry.article.name, entry.supplier]))
    return LinePrice(
        offer=entry.offer,
        article=entry.article,
        supplier=entry.supplier,
        material_id=entry.material_id,
        price_id=entry.price_id,
        source=say("source.book", row=row, name=entry.priced_by, date=entry.priced_on),
        confidence=confidence,
        doubt=doubt,
    )


def article_of(material: Material) -> Article:
    return Article(name=material.component, **material.model_dump(include=set(Article.model_fields)))


def key_of(material: Material) -> str:
    """The same for two BOM lines exactly when they would be bought as one article."""
    return hashlib.sha256(article_of(material).identity.encode()).hexdigest()


def remember_prices(db: Session, client_id: UUID, draft: CostDraft, by: str) -> None:
    answers = {
        key_of(line.material): _answer(draft.item_id, line.price.material_id, line.price.price_id)
        for line in draft.lines
        if line.price and line.price.settled_by and line.price.material_id
    }
    remember(db, client_id, _TOPIC, answers, by)


def _answer(item_id: UUID, material_id: UUID, price_id: UUID | None) -> dict[str, str]:
    return {"item_id": str(item_id), "material_id": str(material_id), "price_id": str(price_id)}
