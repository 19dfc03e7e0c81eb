"""Works through cards as the sample's merchandiser and manager. Nothing else in Brain approves by itself."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import get_args
from uuid import UUID

from pydantic import BaseModel
from sqlalchemy.orm import Session

from brain_contracts.access import EVERYTHING, Person
from brain_contracts.messages import Message, say
from vinmake.engine import gate
from vinmake.engine.arrivals import receive_mail
from vinmake.engine.cards import cards_of_trace, findings, load_draft
from vinmake.engine.services import Services
from vinmake.engine.tables import Card
from vinmake.sample.answers import answer_to, unexpected
from vinmake.sample.founding import the_sample
from vinmake.sample.letters import saved_mail
from vinmake.sample.story import Letter, Stage

STAGES: tuple[str, ...] = get_args(Stage)
PATIENCE_SECONDS = 150
_LOOK_EVERY_SECONDS = 0.05


@dataclass(frozen=True)
class Approval:
    stage: str
    draft: BaseModel
    by: Person
    settled: list[Message]
    warnings: list[Message]


@dataclass
class Errand:
    """One mail on its way to the card at which it is to wait."""

    letter: Letter
    mail_id: UUID
    settled: dict[UUID, list[Message]] = field(default_factory=dict)
    """What has been settled so far on each card."""

    def passes(self, card: Card) -> bool:
        return card.kind in STAGES[: STAGES.index(self.letter.waits_at) if self.letter.waits_at else None]


class Staff:
    def __init__(self, services: Services) -> None:
        with services.database.transaction() as db:
            self._people = the_sample(db).staff
        self._services = services

    def receive(self, letter: Letter, key: str, sent_at: datetime) -> Errand:
        file = saved_mail(self._services, letter, key, sent_at)
        return Errand(letter, receive_mail(self._services, self._people["merchandiser"], file).mail_id)

    def work(self, errands: list[Errand]) -> Iterator[Approval]:
        pending, last_approval = list(errands), time.monotonic()
        while pending:
            if time.monotonic() - last_approval > PATIENCE_SECONDS:
                raise unexpected(pending[0].letter, say("sample.too_slow", seconds=PATIENCE_SECONDS))
            time.sleep(_LOOK_EVERY_SECONDS)
            for errand in list(pending):
                cards = self._unfinished_cards(errand)
                if not cards:
                    pending.remove(errand)
                elif all(card.status == "open" for card in cards) and (
                    done := self._try(errand, cards[0].id)
                ):
                    last_approval = time.monotonic()
                    yield done

    def _unfinished_cards(self, errand: Errand) -> list[Card]:
        with self._services.database.transaction() as db:
            cards = cards_of_trace(db, EVERYTHING, errand.mail_id)
        live = [card for card in cards if card.run.status == "live"]
        for card in live:
            if card.problem:
                raise unexpected(errand.letter, card.problem)
        return [card for card in live if card.status != "open" or errand.passes(card)]

    def _try(self, errand: Errand, card_id: UUID) -> Approval | None:
        try:
            with self._services.database.transaction() as db:
                return self._settle_and_approve(db, errand, db.get_one(Card, card_id))
        except gate.CardConflictError:
            # A person in the app, or a new draft, came first. The next look sees the card as it is now.
            return None

    def _settle_and_approve(self, db: Session, errand: Errand, card: Card) -> Approval | None:
        registry, person = self._services.registry, self._people[card.role]
        card_type, settled = registry.gate(card).card, errand.settled.setdefault(card.id, [])
        while (found := findings(db, card_type, card)).blockers:
            blocker = found.blockers[0]
            if blocker.target == "preview":
                return None
            answer = answer_to(blocker, load_draft(card_type, card), errand.letter, person.name)
            if answer.told in settled:
                raise unexpected(errand.letter, blocker.message)
            gate.edit(db, registry, person, card.id, card.version, answer.edit)
            db.commit()
            settled.append(answer.told)
        draft, preview = load_draft(card_type, card), card.preview.sha256 if card.preview else None
        gate.decide(db, registry, person, card.id, card.version, "approve", preview_sha256=preview)
        return Approval(card.kind, draft, person, settled, [warning.message for warning in found.warnings])
