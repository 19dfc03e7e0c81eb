"""What each supplier has been asked, so that an answer finds its question and nobody is asked twice."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from sqlalchemy import ForeignKey, Select, func, or_, select
from sqlalchemy.orm import Mapped, Session, contains_eager, mapped_column, relationship

from brain_contracts.mail import Mail
from vinmake.cutmake.price_book import Article, Supplier
from vinmake.db.base import Record, Typed, now
from vinmake.mail.outbox import OutgoingMail
from vinmake.mail.senders import domains_of

_AWAITED_FOR = timedelta(days=30)


class PriceRequest(Record):
    """One line of a mail to a supplier."""

    __tablename__ = "price_requests"

    outgoing_id: Mapped[UUID] = mapped_column(ForeignKey("outbox.id"), index=True)
    supplier: Mapped[str]
    """A name, since only a manager adds a supplier to the book."""
    address: Mapped[str]
    number: Mapped[int | None]
    """None where a person rewrote the line, so that its number can no longer be trusted."""
    wording: Mapped[str]
    key: Mapped[str] = mapped_column(index=True)
    article: Mapped[Article] = mapped_column(Typed(Article))
    material_id: Mapped[UUID | None]
    """This supplier's row whose price had expired."""
    answered: Mapped[bool] = mapped_column(default=False)

    outgoing: Mapped[OutgoingMail] = relationship()


def awaited(db: Session, keys: Collection[str]) -> list[PriceRequest]:
    return list(db.scalars(_awaited().where(PriceRequest.key.in_(keys))))


def awaited_from(db: Session, supplier: str) -> list[PriceRequest]:
    """The newest request for each material."""
    theirs = db.scalars(_awaited().where(func.lower(PriceRequest.supplier) == func.lower(supplier)))
    return list({each.key: each for each in theirs}.values())


def in_thread_of(db: Session, mail: Mail) -> list[PriceRequest]:
    """The lines of the newest request that this mail follows."""
    named = list(db.scalars(_requests().where(OutgoingMail.message_ids.overlap(mail.references))))
    return [each for each in named if each.outgoing_id == named[-1].outgoing_id]


def last_address_of(db: Session, supplier: str) -> str | None:
    theirs = db.scalars(_delivered().where(func.lower(PriceRequest.supplier) == func.lower(supplier))).all()
    return theirs[-1].address if theirs else None


def supplier_at(db: Session, mail: Mail) -> str | None:
    """Going by the sender's address alone. A domain that two suppliers share names neither."""
    if mail.sender is None:
        return None
    is_theirs = func.lower(Supplier.email) == mail.sender.address
    found = db.execute(
        select(Supplier.name, is_theirs).where(
            or_(is_theirs, Supplier.domains.overlap(domains_of(mail.sender)))
        )
    ).all()
    names = {name for name, exact in found if exact} or {name for name, _ in found}
    names = names or {*db.scalars(select(PriceRequest.supplier).filter_by(address=mail.sender.address))}
    return names.pop() if len(names) == 1 else None


def supplier_of(db: Session, mail: Mail) -> str | None:
    asked = in_thread_of(db, mail)
    return supplier_at(db, mail) or (asked[0].supplier if asked else None)


def _requests() -> Select[PriceRequest]:
    joined = select(PriceRequest).join(OutgoingMail).options(contains_eager(PriceRequest.outgoing))
    return joined.order_by(OutgoingMail.created_at, PriceRequest.number)


def _delivered() -> Select[PriceRequest]:
    return _requests().where(OutgoingMail.delivery.not_in(("cancelled", "bounced", "refused")))


def _awaited() -> Select[PriceRequest]:
    return _delivered().where(~PriceRequest.answered, PriceRequest.created_at > now() - _AWAITED_FOR)
