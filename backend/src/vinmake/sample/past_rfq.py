"""Writes one RFQ of the sample's history, with the functions that the workflows use but with no cards."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

from pydantic import BaseModel
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.bom_agent import PackSummary
from brain_contracts.knowledge import Origin, StoredMail, style_link
from brain_contracts.mail import StyleRequest
from vinmake.cutmake.clients import get_client
from vinmake.cutmake.records import Item, Rfq
from vinmake.cutmake.rfqs import approve_style, decline, get_rfq, number_quotation, open_rfq
from vinmake.cutmake.specs import Request, RequestedItem, RequestedTerms
from vinmake.db.base import day_of
from vinmake.documents.kinds import describe_file
from vinmake.engine.card_type import CardType
from vinmake.engine.services import Services
from vinmake.intake.style_draft import draft_style
from vinmake.quoting.bom.drafting import draft_from, record_bom, request_for
from vinmake.quoting.cost.drafting import draft_cost
from vinmake.quoting.cost.recording import record_cost
from vinmake.quoting.quote.draft import QuoteDraft
from vinmake.quoting.quote.drafting import draft_quote
from vinmake.quoting.quote.recording import record_revision
from vinmake.replies.conversation import Conversation
from vinmake.replies.drafting import draft_reply
from vinmake.replies.sending import reply_to_outbox
from vinmake.runtime.files import store_file
from vinmake.sample.answers import answer_to
from vinmake.sample.founding import Sample
from vinmake.sample.letters import saved_mail
from vinmake.sample.packs import season_of
from vinmake.sample.story import Letter, PastRfq, factory, history

Draft = TypeVar("Draft", bound=BaseModel)


@dataclass(frozen=True)
class Replay:
    services: Services
    sample: Sample
    past: PastRfq
    letter: Letter
    stored: StoredMail

    @classmethod
    def from_mail(cls, services: Services, sample: Sample, past: PastRfq) -> "Replay":
        buyer, style = factory().clients[past.client], past.style
        letter = Letter(
            **history().letters[buyer.language].model_dump(),
            sender=buyer.contacts[0],
            language=buyer.language,
            brand=buyer.name,
            styles=[style],
            packs_as="xlsx",
        )
        colours = ", ".join(f"{colour} {garments}" for colour, garments in style.colours.items())
        facts = {"style": style, "client": buyer, "colours": colours, "quantity": sum(style.colours.values())}
        came_at = sample.days_ago(past.days_ago)
        file = saved_mail(services, letter, style.ref, came_at, **facts)
        stored = services.knowledge.ingest(
            file, factory().company.mail_domain, Origin(received_at=came_at, is_old=True)
        )
        services.knowledge.release(stored.id)
        return cls(services, sample, past, letter, stored)

    @property
    def came_at(self) -> datetime:
        return self.sample.days_ago(self.past.days_ago)

    @property
    def quoted_at(self) -> datetime:
        return self.sample.days_ago(self.past.days_ago - 2)

    def up_to_quotation(self, db: Session) -> QuoteDraft | None:
        """None for an RFQ that was declined."""
        merchandiser, manager = self.sample.staff["merchandiser"], self.sample.staff["manager"]
        rfq = self._open(db)
        item, client = rfq.items[0], get_client(db, self.sample.clients[self.past.client])
        approve_style(db, item, draft_style(db, item, None).spec, client, merchandiser.name)
        assert item.style is not None
        item.style.created_at = self.came_at
        self.services.knowledge.put_edges(style_link(rfq.mail_id, item.style.id, item.style.ref, client.id))
        if self.past.outcome == "dropped":
            decline(item, self.past.reason, manager.name)
            return None
        self._record_bom(db, item, merchandiser)
        cost = self._settled(db, "draft-true-cost", "cost", draft_cost(db, item.id, None), manager)
        record_cost(db, cost, manager.name)
        day = day_of(self.quoted_at)
        number_quotation(db, rfq, day.year)
        quote = self._settled(db, "generate-quotation", "quotation", draft_quote(db, rfq, None), manager)
        quote.issued_on = day
        return quote

    def quote_and_reply(self, db: Session, quote: QuoteDraft, name: str, content: bytes) -> None:
        merchandiser, manager = self.sample.staff["merchandiser"].name, self.sample.staff["manager"].name
        rfq, pdf = get_rfq(db, quote.rfq_id), describe_file(name, content)
        store_file(db, self.services.blobs, pdf, content)
        revision = record_revision(db, quote, rfq.quotation_inputs, pdf, manager)
        reply = draft_reply(db, revision, Conversation([self.stored], []), None)
        reply.body = reply.composed_body()
        outgoing = reply_to_outbox(db, self.services.blobs, reply, self.quoted_at, merchandiser)
        outgoing.milestone = "QUOTE_SENT"
        outgoing.mark_sent(merchandiser)
        outgoing.sent_at = self.quoted_at
        if self.past.outcome:
            item = rfq.items[0]
            item.outcome, item.outcome_reason = self.past.outcome, self.past.reason
            item.outcome_at = min(self.quoted_at + timedelta(days=14), self.sample.founded_at)
            item.outcome_by, item.outcome_revision_id = merchandiser, revision.id
            item.outcome_quantity = item.spec.order.tiers[0] if item.outcome == "won" else None

    def _open(self, db: Session) -> Rfq:
        buyer, design, mail = factory().clients[self.past.client], self.past.style, self.stored.mail
        packs = [
            PackSummary(file=file, is_tech_pack=True, category=design.block) for file in mail.attachments
        ]
        terms = RequestedTerms(
            season=season_of(self.came_at.date()), incoterm=buyer.incoterm, currency=buyer.currency
        )
        request = Request(
            sender=mail.sender, company=buyer.name, language=buyer.language, terms=terms, packs=packs
        )
        style = StyleRequest(
            style_ref=design.ref,
            description=design.name,
            quantities=[sum(design.colours.values())],
            colours=dict(design.colours),
        )
        items = [RequestedItem(style=style, packs=packs)]
        return open_rfq(db, self.stored.id, mail.subject, request, items, factory().staff["merchandiser"])

    def _record_bom(self, db: Session, item: Item, person: Person) -> None:
        request = request_for(db, item, item.spec, pages=[], attempt=str(item.id))
        response = self.services.bom.generate(request, lambda _: None)
        draft = self._settled(db, "generate-bom", "bom", draft_from(item.id, request, response, None), person)
        record_bom(db, item, draft, person.name)

    def _settled(self, db: Session, workflow: str, kind: str, draft: Draft, person: Person) -> Draft:
        card: CardType[Any] = self.services.registry.flow(workflow).gates[kind].card
        for blocker in card.check(db, draft).blockers:
            edit = answer_to(blocker, draft, self.letter, person.name).edit
            card.apply(db, draft, card.edit_adapter.validate_python(edit), person)
        card.recalculate(draft)
        return draft
