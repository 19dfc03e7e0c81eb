"""What a BOM says of the export carton. Its weight is never printed there, so a person gives it."""

import re
from decimal import Decimal

from brain_contracts.messages import Message
from vinmake.cutmake.specs import Bom
from vinmake.quoting.figures import Sourced
from vinmake.quoting.quote.draft import Packing

_SIDE = r"([1-9]\d{1,2}(?:\.\d)?)"
_BY = r"\s*(?:cm)?\s*[x×*]\s*"
_SIZE = re.compile(rf"(?<![\d.,]){_SIDE}{_BY}{_SIDE}{_BY}{_SIDE}\s*cm\b", re.IGNORECASE)


def packing_of(bom: Bom, source: Message) -> Packing:
    packing, cartons = Packing(), [line for line in bom.lines if line.kind == "carton"]
    if len(cartons) != 1:
        return packing
    share = cartons[0].consumption
    if share and share < 1:
        packing.garments = Sourced(value=Decimal(round(1 / share)), source=source)
    if size := _SIZE.search(cartons[0].description):
        packing.length_cm, packing.width_cm, packing.height_cm = (
            Sourced(value=Decimal(side), source=source) for side in size.groups()
        )
    return packing
