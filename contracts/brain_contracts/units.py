from typing import Literal

Unit = Literal["m", "yd", "cm", "in", "kg", "g", "pc", "pair", "set"]
"""What a garment's consumption is counted in."""

PurchaseUnit = Literal[Unit, "dozen", "gross", "thousand", "cone", "roll", "carton"]
"""What a supplier's price is for."""

Incoterm = Literal["EXW", "FCA", "FOB", "CFR", "CPT", "CIF", "CIP", "DAP", "DDP"]
