from datetime import datetime
from typing import Annotated, Any, ClassVar, Self
from uuid import UUID

from pydantic import BeforeValidator, Field
from sqlalchemy.orm import Mapped, Session, mapped_column

from brain_contracts.base import Contract, Name, Prose
from brain_contracts.messages import NotFoundError, say
from vinmake.costing.money import Currency
from vinmake.db.base import Base


class SettingRow(Base):
    __tablename__ = "settings"

    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[dict[str, Any]]


class Setting(Contract):
    """A group of values that people edit in the app, stored under `key`."""

    key: ClassVar[str]

    @classmethod
    def load(cls, db: Session) -> Self:
        row = db.get(SettingRow, cls.key)
        if row is None and any(field.is_required() for field in cls.model_fields.values()):
            raise NotFoundError(say("settings.not_set_up"))
        return cls.model_validate(row.value if row else {})

    def save(self, db: Session) -> None:
        db.merge(SettingRow(key=self.key, value=self.model_dump(mode="json")))
        db.flush()


def _bare_domain(typed: object) -> object:
    """People type a whole address, or `@` and the domain, as often as the domain alone."""
    return typed.rpartition("@")[2].strip().lower() if isinstance(typed, str) else typed


Domain = Annotated[str, Field(max_length=253, pattern=r"^[\w-]+(\.[\w-]+)+$"), BeforeValidator(_bare_domain)]


class Company(Setting):
    key = "company"

    name: Name
    address: Prose
    mail_domain: Domain
    currency: Currency
    """True costs are worked out in it."""
    merchandisers_see_costs: bool = False


class Limits(Setting):
    key = "limits"

    upload_megabytes: Annotated[int, Field(ge=1, le=100)] = 100
    sign_in_days: Annotated[int, Field(ge=1, le=90)] = 14
    deadline_days: Annotated[int, Field(ge=0, le=30)] = 2
    """How long before a quotation is due its reminder comes."""
    quiet_days: Annotated[int, Field(ge=1, le=90)] = 7
    """How long a buyer may be silent before a follow-up is drafted."""


class Restored(Setting):
    """The database is from a backup, and knows nothing of what Brain sent after that was made."""

    key = "restored"

    at: datetime | None = None
    attempts: dict[UUID, int] = {}
    """Of the mails that were queued. A later attempt is one that a person has asked for since."""
