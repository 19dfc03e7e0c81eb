"""The cost card's draft. It holds a copy of every price and rate, so its totals depend on nothing else."""

from datetime import date
from uuid import UUID

from brain_contracts.base import Contract, CurrencyCode, Name, Number, Prose
from brain_contracts.bom_agent import Material
from brain_contracts.garments import Category, Confidence, Process
from brain_contracts.messages import Message
from brain_contracts.units import Unit
from vinmake.costing.cost import MaterialCost
from vinmake.costing.history import Comparison
from vinmake.costing.sheet import SHARE_BASES, ExtraBasis, ProcessMeasures
from vinmake.cutmake.price_book import Article, Offer
from vinmake.cutmake.rates import EfficiencyBand, band_for
from vinmake.cutmake.specs import CostPart, Order
from vinmake.quoting.exchange import NeededRate
from vinmake.quoting.explanations import Explanation
from vinmake.quoting.figures import Sourced


class LinePrice(Contract):
    offer: Offer
    article: Article
    supplier: str | None = None
    material_id: UUID | None = None
    """With `price_id`, the row of the price book. None for a typed price or an average."""
    price_id: UUID | None = None
    source: Message
    confidence: Confidence
    doubt: Message | None = None
    settled_by: str | None = None
    keep: bool = False
    """A typed price, which goes into the book on approval."""


class ModelPick(Contract):
    material_id: UUID | None
    """None: no row that was offered is this material."""
    reason: str


class CostLine(Contract):
    id: str
    material: Material
    """As the approved BOM has it."""
    part: CostPart
    consumption: Sourced
    unit: Unit
    waste: Sourced
    shrink_length: Sourced = Sourced()
    shrink_width: Sourced = Sourced()
    price: LinePrice | None = None
    buyer_supplied_by: str | None = None
    """Who said that the buyer supplies it, which is the only way for a line to cost nothing."""
    problem: Message | None = None


class ExtraLine(ProcessMeasures):
    id: str
    name: Name
    amount: Sourced = Sourced()
    currency: CurrencyCode
    basis: ExtraBasis
    process: Process | None = None
    dismissed_by: str | None = None


class Commission(Contract):
    """One that the buyer named. It is a share of the price, so the quotation adds it."""

    process: Process
    share: Sourced = Sourced()


class ClientDetails(Contract):
    name: Name
    address: Prose = ""
    domestic: bool = False


class StagedClient(ClientDetails):
    client_id: UUID
    domains: list[str]
    staged_by: str
    confirmed_by: str | None = None


class PastCost(Contract):
    rfq_id: UUID
    label: str
    approved_on: date
    quantity: int
    unit_cost: Number
    parts: dict[CostPart, Number]


class CostFlag(Contract):
    part: CostPart | None
    """None is the whole cost."""
    value: Number
    comparison: Comparison


class TierCost(Contract):
    """Money is per garment. Lines that can be costed are, even while others cannot."""

    quantity: int
    colours: dict[str, int]
    lines: dict[str, MaterialCost]
    extras: dict[str, Number]
    labour: Number | None
    efficiency: Sourced = Sourced()
    """For this quantity."""
    finance: Number | None = None
    parts: dict[CostPart, Number] = {}
    """Until there is a `unit_cost`, only those that are complete."""
    shares: dict[CostPart, Number] = {}
    unit_cost: Number | None = None


class CostDraft(Contract):
    item_id: UUID
    number: int
    """The version of the item's cost that approval makes."""
    category: Category
    currency: CurrencyCode
    order: Order
    approved_order: Order
    """The item's, when this was drafted. Where `order` differs, approval makes a new version of the item."""
    new_client: StagedClient | None
    lines: list[CostLine]
    sewing_minutes: Sourced
    cost_per_minute: Sourced
    labour_currency: CurrencyCode
    efficiency: Sourced
    efficiency_bands: list[EfficiencyBand] = []
    """The factory's, by order size. An efficiency that is typed on the card holds for every size."""
    flat_cm: Sourced = Sourced()
    """A subcontractor's price for one garment, in the labour currency. It replaces minutes and efficiency."""
    defect: Sourced
    annual_rate: Sourced = Sourced()
    finance_days: Sourced = Sourced()
    bank_charges: Sourced = Sourced()
    extras: list[ExtraLine]
    commission: Commission | None
    rates: list[NeededRate] = []
    keep_rates: bool
    """Whether typed labour rates, allowances and export charges become the factory's standing ones.

    It starts on only while the factory has none, so that one order's special rate does not replace them.
    """
    history: list[PastCost]
    tiers: list[TierCost] = []
    flags: list[CostFlag] = []
    explanation: Explanation | None = None
    can_ask_model: bool = False
    """Whether the card offers to have it explained."""
    model_picks: dict[str, ModelPick] = {}
    """By the material's key. An edit that matches again uses these, and asks no model."""
    plans_taken: int = 0
    """How many of the RFQ's plans for a revision have been carried onto it."""
    problem: Message | None = None

    @property
    def charged_extras(self) -> list[ExtraLine]:
        return [extra for extra in self.extras if not extra.dismissed_by]

    @property
    def currencies(self) -> set[str]:
        bought = {
            line.price.offer.currency for line in self.lines if line.price and not line.buyer_supplied_by
        }
        paid = {extra.currency for extra in self.charged_extras if extra.basis not in SHARE_BASES}
        return bought | paid | {self.labour_currency}

    @property
    def bands_in_force(self) -> list[EfficiencyBand]:
        return [] if self.efficiency.settled_by else self.efficiency_bands

    def efficiency_at(self, quantity: int) -> Sourced:
        band = band_for(self.bands_in_force, quantity)
        return Sourced.kept(band.efficiency) if band else self.efficiency
