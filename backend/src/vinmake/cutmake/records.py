"""An RFQ, its items and their approved versions. The database refuses any change to a version."""

from datetime import date, datetime
from decimal import Decimal
from typing import Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, Text, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column, relationship, validates

from brain_contracts.mail import Address
from brain_contracts.provenance import FileRef
from brain_contracts.quotation import BuyerQuotation, QuotedItem
from vinmake.costing.sheet import Pricing
from vinmake.cutmake.clients import Client
from vinmake.cutmake.exchange_rates import ExchangeRate
from vinmake.cutmake.plans import Plan
from vinmake.cutmake.specs import ApprovedCost, Bom, CostedTier, ItemSpec, Request, RequestedItem
from vinmake.db.base import Record, Typed

Outcome = Literal["won", "lost", "expired", "dropped"]
IMPORTED = "imported"
"""What a quotation from before Brain pins, in place of an item's cost."""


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
    quote_by: Mapped[date | None]
    requester: Mapped[str] = mapped_column(server_default="")
    """Both are copied from the request, for lists to sort and search by."""

    client: Mapped[Client | None] = relationship()
    items: Mapped[list["Item"]] = relationship(back_populates="rfq", order_by="Item.position")
    revisions: Mapped[list["Revision"]] = relationship(back_populates="rfq", order_by="Revision.number")
    plans: Mapped[list["RevisionPlan"]] = relationship(order_by="RevisionPlan.number", lazy="selectin")

    @validates("request")
    def _copy_for_lists(self, _: str, request: Request) -> Request:
        sender = request.sender
        name = request.company or ((sender.name or sender.address) if sender else "")
        self.quote_by, self.requester = request.terms.quote_by, name.replace("\0", "")
        return request

    @property
    def style_refs(self) -> list[str | None]:
        return [item.spec.style_ref for item in self.items]

    @property
    def trace_id(self) -> UUID:
        return self.mail_id

    @property
    def party(self) -> str:
        return self.client.name if self.client else self.requester

    @property
    def is_imported(self) -> bool:
        """It is from before Brain, so `mail_id` names no mail."""
        return bool(self.revisions) and self.revisions[0].is_imported

    @property
    def is_as_imported(self) -> bool:
        """Once it is worked on, its styles need a BOM and a cost like any other."""
        untouched = not self.plans and not any(item.boms or item.versions[1:] for item in self.items)
        return self.is_imported and untouched

    @property
    def is_closed(self) -> bool:
        return all(item.outcome for item in self.items)

    @property
    def quotation_inputs(self) -> dict[str, str]:
        if self.is_as_imported:
            return self.revisions[0].pins
        costed = {str(item.id): f"{item.cost.id}/{item.versions[-1].id}" for item in self.items if item.cost}
        return {"client": str(self.client_id), **costed, **{plan.pin: "" for plan in self.plans}}

    @property
    def open_plans(self) -> list["RevisionPlan"]:
        """Those that no revision has come of yet."""
        return [plan for plan in self.plans if plan.pin not in self.revisions[-1].pins]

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
    label: Mapped[str] = mapped_column(server_default="")
    """That of its `spec`, for lists."""
    style_id: Mapped[UUID | None] = mapped_column(ForeignKey("styles.id"), index=True)
    outcome: Mapped[Outcome | None] = mapped_column(Text)
    outcome_reason: Mapped[str] = mapped_column(default="")
    outcome_by: Mapped[str | None]
    outcome_at: Mapped[datetime | None]
    outcome_revision_id: Mapped[UUID | None] = mapped_column(ForeignKey("revisions.id"))
    outcome_quantity: Mapped[int | None]
    """The tier that was won."""
    alternative_of: Mapped[UUID | None] = mapped_column(ForeignKey("items.id"))
    boms_set_aside: Mapped[int] = mapped_column(default=0)
    """The first so many versions no longer count, since a revision asked for another. Likewise for costs."""
    costs_set_aside: Mapped[int] = mapped_column(default=0)
    imported_cost: Mapped[Decimal | None]
    """The unit cost that came with a quotation from before Brain, in its currency."""

    rfq: Mapped[Rfq] = relationship(back_populates="items")
    style: Mapped[Style | None] = relationship()
    versions: Mapped[list["ItemVersion"]] = relationship(order_by="ItemVersion.number")
    boms: Mapped[list["BomVersion"]] = relationship(back_populates="item", order_by="BomVersion.number")
    costs: Mapped[list["CostVersion"]] = relationship(back_populates="item", order_by="CostVersion.number")

    @validates("requested")
    def _label_as_requested(self, _: str, requested: RequestedItem) -> RequestedItem:
        names = (requested.style.style_ref, requested.style.description)
        self.label = " · ".join(filter(None, names)).replace("\0", "")
        return requested

    @validates("versions")
    def _label_as_approved(self, _: str, version: "ItemVersion") -> "ItemVersion":
        self.label = version.spec.label
        return version

    @property
    def declined(self) -> bool:
        """By the factory. One that the buyer dropped was quoted first."""
        return self.outcome == "dropped" and self.outcome_revision_id is None

    @property
    def revisions(self) -> list["Revision"]:
        """Those that quote it."""
        return [revision for revision in self.rfq.revisions if str(self.id) in revision.pins]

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
        standing = self.boms[self.boms_set_aside :]
        if standing and not self.declined and standing[-1].basis == self.spec.bom_basis:
            return standing[-1]
        return None

    @property
    def cost(self) -> "CostVersion | None":
        if self.costs[self.costs_set_aside :] and self.bom:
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


class RevisionPlan(Version):
    __tablename__ = "revision_plans"
    __table_args__ = (UniqueConstraint("rfq_id", "number"),)

    rfq_id: Mapped[UUID] = mapped_column(ForeignKey("rfqs.id"))
    content: Mapped[Plan] = mapped_column(Typed(Plan), deferred=True)

    @property
    def pin(self) -> str:
        return f"plan {self.number}"


class Revision(Version):
    __tablename__ = "revisions"
    __table_args__ = (
        UniqueConstraint("rfq_id", "number"),
        # Its rows are long, and the dashboard needs only these of them.
        Index(None, "id", "rfq_id", "number"),
    )

    rfq_id: Mapped[UUID] = mapped_column(ForeignKey("rfqs.id"))
    pins: Mapped[dict[str, str]]
    rates: Mapped[list[ExchangeRate]] = mapped_column(Typed(list[ExchangeRate]))
    quotation: Mapped[BuyerQuotation] = mapped_column(Typed(BuyerQuotation), deferred=True)
    pdf: Mapped[FileRef | None] = mapped_column(Typed(FileRef))

    rfq: Mapped[Rfq] = relationship(back_populates="revisions")
    lines: Mapped[list["QuotationLine"]] = relationship(back_populates="revision")

    @property
    def is_imported(self) -> bool:
        return self.pdf is None

    def quoted(self, item: Item) -> QuotedItem:
        # A quotation lists the items that it pins, in the RFQ's order, and does not hold their ids.
        return self.quotation.items[
            [each for each in self.rfq.items if str(each.id) in self.pins].index(item)
        ]

    def line(self, item: Item, quantity: int) -> "QuotationLine | None":
        """None in an imported revision."""
        own = (line for line in self.lines if line.cost.item_id == item.id)
        return next((line for line in own if line.tier.quantity == quantity), None)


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
    pricing: Mapped[Pricing | None] = mapped_column(Typed(Pricing))
    """How the cost became the price. The oldest lines do not have it."""

    revision: Mapped[Revision] = relationship(back_populates="lines")
    cost: Mapped[CostVersion] = relationship()
