"""Offers the stored mails that a message may mean."""

from brain_contracts.access import Person
from brain_contracts.knowledge import Scope
from brain_contracts.messages import Message, say
from vinmake.aggregator.memory import CANCEL, Offer, Pending, PickValue, Wish, ask
from vinmake.engine.cards import waiting_cards
from vinmake.engine.services import Services
from vinmake.knowledge.terms import LONGEST_QUESTION
from vinmake.runtime.settings import Company

_MOST_CHOICES, _CARDS_LOOKED_AT = 5, 200
_FITS = 0.3


def which_mail(services: Services, person: Person, wish: Wish) -> Pending:
    """Those that fit its words, and then the newest in the Inbox. Brain never picks whom to write to."""
    words = wish.naming[:LONGEST_QUESTION].strip()
    found = services.knowledge.retrieve(words, Scope(), person.reader) if words else []
    ids = [each.mail_id for each in found if each.mail_id and each.score >= _FITS]
    with services.database.transaction() as db:
        own_domain = Company.load(db).mail_domain
        cards = sorted(waiting_cards(db, person.reader, _CARDS_LOOKED_AT), key=lambda card: card.created_at)
    ids += [
        card.run.subject_id for card in reversed(cards) if card.kind == "intake" and card.status == "open"
    ]
    offers: list[tuple[Message, Offer]] = []
    for mail_id in list(dict.fromkeys(ids))[: 2 * _MOST_CHOICES]:
        mail = services.knowledge.mail(mail_id, person.reader).mail
        if mail.sender and mail.sender.domain != own_domain:
            label = say(
                "answering.mail_from", subject=mail.subject, name=mail.sender.name or mail.sender.address
            )
            offers.append((label, PickValue(name="mail_id", value=mail_id)))
    question = say("answering.which_mail" if offers else "answering.attach_the_mail")
    return ask(question, [*offers[:_MOST_CHOICES], CANCEL], wish, "mail_id")
