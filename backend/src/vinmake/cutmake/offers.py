"""A material and its price, apart from their tables, so that a list can be read with no database."""

from datetime import date
from typing import Annotated

from pydantic import Field

from brain_contracts.base import Contract, Line, Name, Prose
from brain_contracts.garments import MaterialKind
from brain_contracts.units import PurchaseUnit, Unit
from vinmake.costing.money import Currency
from vinmake.costing.sheet import MoqPolicy, PositiveFigure, PriceBreak

_SHORTEST_TELLING_CODE = 5


class Offer(Contract):
    """What a supplier asks for a material."""

    amount: PositiveFigure
    currency: Currency
    per: PurchaseUnit
    pack: PositiveFigure | None = None
    """How many of `pack_unit` one cone, roll, carton or set holds."""
    pack_unit: Unit | None = None
    moq: PositiveFigure | None = None
    """In the purchase unit."""
    per_colour: bool = False
    """It is bought separately for each colourway, and the MOQ applies to each."""
    order_moq: PositiveFigure | None = None
    """For all colours together, beside an MOQ for each."""
    moq_policy: MoqPolicy = "buy_up"
    moq_fee: PositiveFigure | None = None
    """For a lot under the MOQ: an amount in `currency` where the policy is `flat`, a share for `percent`."""
    breaks: Annotated[list[PriceBreak], Field(max_length=50)] = []
    """`amount` holds below the first."""
    lead_time_days: Annotated[int, Field(ge=0, le=730)] | None = None
    valid_until: date | None = None


class Article(Contract):
    """What a material is."""

    name: Name
    kind: MaterialKind
    code: Line | None = None
    description: Prose = ""
    composition: Line | None = None
    colour: Line | None = None
    gsm: PositiveFigure | None = None
    width_cm: PositiveFigure | None = None

    @property
    def has_telling_code(self) -> bool:
        """Buyers number their own lines F1 or 003, and another buyer's F1 is another cloth."""
        return sum(map(str.isalnum, self.code or "")) >= _SHORTEST_TELLING_CODE

    @property
    def identity(self) -> str:
        """With a code, the description is left out: it often says only where on the garment a line goes."""
        return self.model_dump_json(exclude={"description"} if self.has_telling_code else None).casefold()
