"""A new RFQ for a style that the factory already has."""

from uuid import UUID

from brain_contracts.access import Person
from brain_contracts.base import Contract, Garments, Line, Prose
from brain_contracts.bom_agent import PackSummary
from brain_contracts.mail import Address, StyleRequest
from brain_contracts.messages import ConflictError, say
from vinmake.cutmake.records import Item
from vinmake.cutmake.rfqs import get_item, open_rfq, rfq_of_mail
from vinmake.cutmake.specs import UNNAMED_COLOUR, RequestedItem, RequestedTerms
from vinmake.db.database import lock
from vinmake.engine import runs
from vinmake.engine.arrivals import Arrival, store_request
from vinmake.engine.services import Services
from vinmake.wording import render


class Repeat(Contract):
    quantity: Garments
    season: Line = ""
    note: Prose = ""
    """What the buyer wants changed, which the BOM card asks about."""


def quote_again(services: Services, person: Person, item_id: UUID, repeat: Repeat) -> Arrival:
    """There is no mail to confirm, so it starts at the style card. The same request twice in a day is one."""
    with services.database.transaction() as db:
        past = get_item(db, item_id)
        if not past.versions:
            raise ConflictError(say("repeat.no_style_yet"))
        request, client_id, requested = past.rfq.request, past.rfq.client_id, _requested(past, repeat, person)
        name = " · ".join(filter(None, [past.label, repeat.season]))
        origin = f"{past.rfq.party}, RFQ {past.rfq.number}: {name}"
        asked = render(
            say("repeat.request", style=origin, quantity=repeat.quantity),
            request.language,
        )
    subject = render(say("repeat.subject", style=name), request.language)
    stored = store_request(services, person, subject, f"{asked}\n\n{repeat.note}", request.sender, [])
    services.knowledge.release(stored.id)
    with services.database.transaction() as db:
        lock(db, stored.id)
        if known := rfq_of_mail(db, stored.id):
            return Arrival(outcome="duplicate", mail_id=stored.id, rfq_id=known.id)
        terms = RequestedTerms(season=repeat.season.strip() or None)
        anew = request.model_copy(update={"terms": terms, "packs": requested.packs})
        rfq = open_rfq(
            db, stored.id, subject, anew, [requested], Address(address=person.email, name=person.name)
        )
        rfq.client_id = client_id
        runs.reach(db, services.registry, rfq.trace_id, "RFQ_CONFIRMED", rfq.id)
        card = runs.live_runs(db, rfq.trace_id, rfq.items[0].id)[0].card
        return Arrival(outcome="new", mail_id=stored.id, card_id=card.id, rfq_id=rfq.id)


def _requested(past: Item, repeat: Repeat, person: Person) -> RequestedItem:
    spec = past.spec
    colours = spec.order.colours_at(repeat.quantity)
    style = StyleRequest(
        style_ref=spec.style_ref,
        description=spec.description,
        quantities=[repeat.quantity],
        colours={name: garments for name, garments in colours.items() if name != UNNAMED_COLOUR},
        size_ratio=spec.size_ratio,
        text=repeat.note,
    )
    # The style card finds the pack of a BOM by itself.
    files = [] if past.boms else spec.files
    packs = [PackSummary(file=file, is_tech_pack=True, category=spec.category) for file in files]
    return RequestedItem(style=style, packs=packs, edited_by=person.name, repeats=past.id)
