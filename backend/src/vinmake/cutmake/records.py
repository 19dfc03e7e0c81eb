"""An RFQ, its items and their approved versions. The database refuses any change to a version."""

from decimal import Decimal
from typing import Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, Text, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column, relationship

from brain_contracts.mail import Address
from brain_contracts.provenance import FileRef
from brain_contracts.quotation import BuyerQuotation
from vinmake.cutmake.clients import Client
from vinmake.cutmake.exchange_rates import ExchangeRate
from vinmake.cutmake.specs import ApprovedCost, Bom, CostedTier, ItemSpec, Request, RequestedItem
from vinmake.db.base import Record, Typed

Outcome = Literal["won", "lost", "expired", "dropped"]


class Rfq(Record):
    __tablename__ = "rfqs"

    number: Mapped[int] = mapped_column(unique=True)
    mail_id: Mapped[UUID] = mapped_column(unique=True)
    title: Mapped[str]
    request: Mapped[Request] = mapped_column(Typed(Request))
    owner: Mapped[Address] = mapped_column(Typed(Address))
    """The merchandiser who confirmed it, and who signs the reply."""
    client_id: Mapped[UUID | None] = mapped_column(ForeignKey("clients.id"), index=True)
    quotation_number: Mapped[str | None] = mapped_column(unique=True)
    """Given when the quotation is first drafted, and shared by its revisions."""

    client: Mapped[Client | None] = relationship()
    items: Mapped[list["Item"]] = relationship(back_populates="rfq", order_by="Item.position")
    revisions: Mapped[list["Revision"]] = relationship(back_populates="rfq", order_by="Revision.number")

    @property
    def style_refs(self) -> list[str | None]:
        return [item.spec.style_ref for item in self.items]

    @property
    def trace_id(self) -> UUID:
        return self.mail_id

    @property
    def party(self) -> str:
        if self.client:
            return self.client.name
        sender = self.request.sender
        return self.request.company or ((sender.name or sender.address) if sender else "")

    @property
    def quotation_inputs(self) -> dict[str, str]:
        costed = {str(item.id): f"{item.cost.id}/{item.versions[-1].id}" for item in self.items if item.cost}
        return {"client": str(self.client_id), **costed}

    @property
    def revision(self) -> "Revision | None":
        """The newest revision, for as long as everything that it was made from still holds."""
        if self.revisions and self.revisions[-1].pins.items() <= self.quotation_inputs.items():
            return self.revisions[-1]
        return None


class Style(Record):
    __tablename__ = "styles"
    __table_args__ = (
        Index("styles_key", "client_id", "ref", "season", unique=True, postgresql_where=text("ref <> ''")),
    )

    client_id: Mapped[UUID] = mapped_column(ForeignKey("clients.id"))
    ref: Mapped[str] = mapped_column(index=True)
    """In upper case. Empty where the buyer gave none: such a style is never found again."""
    season: Mapped[str]


class Item(Record):
    __tablename__ = "items"
    __table_args__ = (UniqueConstraint("rfq_id", "position"),)

    rfq_id: Mapped[UUID] = mapped_column(ForeignKey("rfqs.id"))
    position: Mapped[int]
    requested: Mapped[RequestedItem] = mapped_column(Typed(RequestedItem))
    style_id: Mapped[UUID | None] = mapped_column(ForeignKey("styles.id"), index=True)
    outcome: Mapped[Outcome | None] = mapped_column(Text)
    outcome_reason: Mapped[str] = mapped_column(default="")
    outcome_by: Mapped[str | None]

    rfq: Mapped[Rfq] = relationship(back_populates="items")
    style: Mapped[Style | None] = relationship()
    versions: Mapped[list["ItemVersion"]] = relationship(order_by="ItemVersion.number")
    boms: Mapped[list["BomVersion"]] = relationship(back_populates="item", order_by="BomVersion.number")
    costs: Mapped[list["CostVersion"]] = relationship(back_populates="item", order_by="CostVersion.number")

    @property
    def declined(self) -> bool:
        return self.outcome == "dropped"

    @property
    def spec(self) -> ItemSpec:
        """The newest approved version or, before there is one, what the buyer asked for."""
        if self.versions:
            return self.versions[-1].spec
        return ItemSpec(
            style_ref=self.requested.style.style_ref, description=self.requested.style.description
        )

    @property
    def bom(self) -> "BomVersion | None":
        """The newest approved BOM, while it is valid. Likewise `cost`."""
        if self.boms and not self.declined and self.boms[-1].basis == self.spec.bom_basis:
            return self.boms[-1]
        return None

    @property
    def cost(self) -> "CostVersion | None":
        if self.costs and self.bom:
            newest = self.costs[-1]
            if newest.bom_id == self.bom.id and newest.order_basis == self.spec.order_basis:
                return newest
        return None


class Version(Record):
    __abstract__ = True

    number: Mapped[int]
    approved_by: Mapped[str]


class ItemVersion(Version):
    __tablename__ = "item_versions"
    __table_args__ = (UniqueConstraint("item_id", "number"),)

    item_id: Mapped[UUID] = mapped_column(ForeignKey("items.id"))
    spec: Mapped[ItemSpec] = mapped_column(Typed(ItemSpec))


class BomVersion(Version):
    """Numbered within its style, so a second RFQ's BOM follows on from the first's."""

    __tablename__ = "bom_versions"
    __table_args__ = (UniqueConstraint("item_id", "number"),)

    item_id: Mapped[UUID] = mapped_column(ForeignKey("items.id"))
    basis: Mapped[str]
    content: Mapped[Bom] = mapped_column(Typed(Bom), deferred=True)

    item: Mapped[Item] = relationship(back_populates="boms")


class CostVersion(Version):
    __tablename__ = "cost_versions"
    __table_args__ = (UniqueConstraint("item_id", "number"),)

    item_id: Mapped[UUID] = mapped_column(ForeignKey("items.id"))
    bom_id: Mapped[UUID] = mapped_column(ForeignKey("bom_versions.id"))
    order_basis: Mapped[str]
    category: Mapped[str]
    content: Mapped[ApprovedCost] = mapped_column(Typed(ApprovedCost), deferred=True)

    item: Mapped[Item] = relationship(back_populates="costs")


class Revision(Version):
    __tablename__ = "revisions"
    __table_args__ = (UniqueConstraint("rfq_id", "number"),)

    rfq_id: Mapped[UUID] = mapped_column(ForeignKey("rfqs.id"))
    pins: Mapped[dict[str, str]]
    rates: Mapped[list[ExchangeRate]] = mapped_column(Typed(list[ExchangeRate]))
    quotation: Mapped[BuyerQuotation] = mapped_column(Typed(BuyerQuotation), deferred=True)
    pdf: Mapped[FileRef] = mapped_column(Typed(FileRef))

    rfq: Mapped[Rfq] = relationship(back_populates="revisions")
    lines: Mapped[list["QuotationLine"]] = relationship(back_populates="revision")


class QuotationLine(Record):
    """One tier's price, with the cost behind it. Later quotations are checked against these."""

    __tablename__ = "quotation_lines"

    revision_id: Mapped[UUID] = mapped_column(ForeignKey("revisions.id"), index=True)
    cost_id: Mapped[UUID] = mapped_column(ForeignKey("cost_versions.id"))
    tier: Mapped[CostedTier] = mapped_column(Typed(CostedTier))
    currency: Mapped[str]
    """The cost's, which `fob_price` is in too, so that prices compare across terms and currencies."""
    fob_price: Mapped[Decimal]
    margin: Mapped[Decimal]
    commission: Mapped[Decimal]

    revision: Mapped[Revision] = relationship(back_populates="lines")
    cost: Mapped[CostVersion] = relationship()
