"""What a BOM still needs from the buyer, in words that are meant for the buyer."""

from brain_contracts.messages import Message, say
from vinmake.quoting.bom.card import BomDraft
from vinmake.quoting.kinds import FABRICS


def from_bom(draft: BomDraft, name: str) -> list[Message]:
    """Not the lines that a template added: thread and cartons are the factory's own business."""
    if not draft.files:
        return [say("ask.pack", style_ref=name), say("ask.fabric", style_ref=name)]
    listed = [line for line in draft.bom.lines if line.origin != "template"]
    main = [line for line in listed if line.kind == "main_fabric"]
    unsure = [line for line in listed if line.confidence == "LOW" and not line.settled_by]
    points = (
        []
        if main and all(line.composition and line.gsm for line in main)
        else [say("ask.fabric", style_ref=name)]
    )
    for code, is_cloth in (("ask.consumption", True), ("ask.trims", False)):
        if parts := dict.fromkeys(line.component for line in unsure if (line.kind in FABRICS) == is_cloth):
            points.append(say(code, style_ref=name, parts=", ".join(parts)))
    return points
