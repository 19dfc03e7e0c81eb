from typing import Literal

from brain_contracts.base import Contract, Line, Name
from brain_contracts.provenance import Provenance

Confidence = Literal["HIGH", "MEDIUM", "LOW"]
"""LOW is a guess, and blocks approval until a person settles it."""

Category = str
"""The name of a BOM template, such as `blazer`. A factory can add its own."""

MaterialKind = Literal[
    "main_fabric",
    "contrast_fabric",
    "lining",
    "pocketing",
    "rib",
    "interlining",
    "padding",
    "thread",
    "zip",
    "button",
    "hardware",
    "elastic",
    "tape",
    "cord",
    "label",
    "hangtag",
    "sticker",
    "polybag",
    "hanger",
    "carton",
    "packaging",
    "trim",
]

ProcessKind = Literal["wash", "print", "embroidery", "test", "commission"]


class Process(Contract):
    """Work or a fee that the mail or the pack names, and that someone must price or dismiss."""

    kind: ProcessKind
    name: Name
    quote: Line
    """The words that name it."""
    provenance: Provenance | None = None
    """None where the mail names it."""
