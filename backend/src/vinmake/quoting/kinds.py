from brain_contracts.garments import MaterialKind
from vinmake.cutmake.specs import CostPart

FABRICS: frozenset[MaterialKind] = frozenset({"main_fabric", "contrast_fabric", "lining", "rib"})
"""The cloth that shows, which a buyer chooses and a mill dyes to order."""

CLOTH: frozenset[MaterialKind] = FABRICS | {"pocketing", "interlining", "padding"}
PACKAGING: frozenset[MaterialKind] = frozenset(
    {"hangtag", "sticker", "polybag", "hanger", "carton", "packaging"}
)


def part_of(kind: MaterialKind) -> CostPart:
    if kind == "main_fabric":
        return "main_fabric"
    if kind in CLOTH:
        return "other_fabrics"
    return "packaging" if kind in PACKAGING else "trims"
