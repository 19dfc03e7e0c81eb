"""One supplier's mail: its address, its words and its way into the outbox."""

from datetime import datetime
from typing import ClassVar
from uuid import UUID, uuid4, uuid5

from sqlalchemy.orm import Session

from brain_contracts.mail import Address, Mail
from brain_contracts.messages import say
from vinmake.cutmake.price_book import find_supplier
from vinmake.db.blobs import Blobs
from vinmake.intake.clients import certain_client
from vinmake.mail.outbox import OutgoingMail
from vinmake.quoting.cost.glossary import translate
from vinmake.replies.composing import framed
from vinmake.replies.envelope import Envelope, Recipient, choose_mailbox
from vinmake.replies.sending import put_in_outbox
from vinmake.sourcing.asked import PriceRequest, last_address_of
from vinmake.sourcing.needs import Need
from vinmake.wording import render
from vinmake.wording.formats import format_quantity


class SupplierMail(Envelope):
    starts_thread: ClassVar[bool] = True

    supplier: str
    listed: str = ""
    """The numbered lines, as Brain last wrote them."""


def new_mail(db: Session, supplier: str, signer: Address, company: str) -> SupplierMail:
    known = find_supplier(db, supplier)
    address = (known.email if known else None) or last_address_of(db, supplier)
    mail = SupplierMail(
        mail_id=uuid4(),
        request=Mail(),
        client_id=None,
        sender=signer,
        to=[Recipient(address=address.lower())] if address else [],
        cc=[],
        subject="",
        language=known.language if known else "en",
        supplier=supplier,
    )
    mail.subject = subject_of(mail, company)
    choose_mailbox(db, mail)
    doubt_buyers(db, mail)
    return mail


def subject_of(mail: SupplierMail, company: str) -> str:
    return render(say("price_request.subject", company=company), mail.language)


def doubt_buyers(db: Session, mail: SupplierMail) -> None:
    """The mail holds no price, so the only address to doubt is a buyer's."""
    for each in mail.to + mail.cc:
        is_buyers = certain_client(db, each.bare)
        each.doubt = say("price_request.buyers_address", address=each.address) if is_buyers else None


def write(mail: SupplierMail, needs: list[Need], company: str) -> None:
    """A person's text is kept while the list in it can be found and replaced."""
    before, mail.listed = mail.listed, "\n".join(_line(mail, *each) for each in enumerate(needs, 1))
    if mail.body_edited_by and (before == mail.listed or before in mail.body):
        mail.body = mail.body.replace(before, mail.listed)
    else:
        mail.body, mail.body_edited_by = frame(mail, mail.listed, company), None


def frame(mail: SupplierMail, listed: str, company: str) -> str:
    opening, closing = (
        render(say(f"price_request.{part}"), mail.language) for part in ("opening", "closing")
    )
    reader = mail.to[0].name if mail.to else ""
    return framed([opening, listed, closing], mail.language, "formal", reader, mail.sender.name, company)


def to_outbox(
    db: Session, blobs: Blobs, run_id: UUID, mail: SupplierMail, needs: list[Need], at: datetime, by: str
) -> OutgoingMail:
    outgoing = put_in_outbox(db, blobs, mail, uuid5(run_id, mail.supplier), [], at, by)
    for number, need in enumerate(needs, 1):
        wording = _line(mail, number, need)
        request = PriceRequest(
            outgoing=outgoing,
            supplier=mail.supplier,
            address=mail.to[0].address,
            number=number if wording in mail.body else None,
            wording=wording,
            key=need.key,
            article=need.article,
            material_id=need.material_id if need.sold_by == mail.supplier else None,
        )
        db.add(request)
    return outgoing


def _line(mail: SupplierMail, number: int, need: Need) -> str:
    kind = say(f"material.{need.article.kind}")
    name, _, rest = need.specification.partition(", ")
    repeats_kind = {*translate(name)} <= {*translate(render(kind, "en")), "shell", "self"}
    code = need.code if need.sold_by == mail.supplier else None
    details = ", ".join(filter(None, [code, rest if repeats_kind else need.specification]))
    line = ": ".join(filter(None, [f"{number}. {render(kind, mail.language)}", details]))
    if not need.quantity:
        return line
    amount = format_quantity(int(need.quantity), mail.language)
    return f"{line} ({render(say('price_request.about', amount=amount, unit=need.unit), mail.language)})"
