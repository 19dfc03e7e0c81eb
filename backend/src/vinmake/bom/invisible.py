"""The lines that a garment needs and a pack rarely lists."""

from brain_contracts.bom_agent import CLIENTS_OWN, BomLine, SettledAnswer
from brain_contracts.garments import MaterialKind
from brain_contracts.messages import say
from vinmake.bom.categories import GENERIC, TemplateLine, default_consumption, every_garment, template_for
from vinmake.bom.materials import FABRICS, mentions
from vinmake.bom.terms import Terms, words


def template_lines(
    category: str | None, known: list[BomLine], *, has_pack: bool, ruled_out: set[MaterialKind]
) -> list[BomLine]:
    lines: list[BomLine] = []
    for name, item in (template_for(category).lines | every_garment().lines).items():
        if item.kind in ruled_out or (item.only_without_pack and has_pack):
            continue
        if item.only_with and all(line.kind != item.only_with for line in known + lines):
            continue
        if not any(_covers(line, name, item) for line in known):
            lines.append(_line(name, item, category))
    return lines


def with_settled(lines: list[BomLine], settled: list[SettledAnswer]) -> list[BomLine]:
    answers = {answer.line_id: answer for answer in settled}
    kept = []
    for line in lines:
        # What this pack speaks of is asked about, whatever was settled for others.
        answer = None if line.provenance else answers.get(line.id)
        if answer is None or _contradicts(line, answer):
            kept.append(line)
        elif answer.material:
            kept.append(_settled_line(line, answer))
    return kept


def clients_own(settled: list[SettledAnswer], known: list[BomLine]) -> list[BomLine]:
    """The labels and packing that people added to this client's earlier BOMs, unless this one has them."""
    lines = []
    for answer in settled:
        own = answer.material
        if own is None or not answer.line_id.startswith(CLIENTS_OWN):
            continue
        # A garment has many labels and bits of packing, and one of each other kind.
        by_name = own.kind in ("label", "sticker", "packaging")
        alike = [line for line in known if line.kind == own.kind]
        if not any(not by_name or set(words(own.component)) <= set(words(each.component)) for each in alike):
            guess = BomLine(**dict(own), id=answer.line_id, origin="template", confidence="LOW")
            lines.append(_settled_line(guess, answer))
    return lines


def supplies(lines: list[BomLine], kind: MaterialKind) -> bool:
    return any(line.kind == kind or _also_supplies(line, kind) for line in lines)


def _covers(line: BomLine, name: str, item: TemplateLine) -> bool:
    if item.printed_as is None:
        return supplies([line], item.kind)
    if line.kind != item.kind:
        return False
    if item.kind == "label":
        return name in _labels_in(line)
    return bool(Terms({name: item.printed_as}).find(f"{line.component}, {line.description}"))


def _also_supplies(line: BomLine, kind: MaterialKind) -> bool:
    """One row for two items, as in "polybag + hanger", or a lining that is placed in the pocket bags."""
    if line.kind in FABRICS and kind in FABRICS:
        return any(hit.meaning == kind for hit in mentions(f"{line.component}, {line.description}"))
    joined = any(sign in f" {line.component.lower()} " for sign in ("+", "&", "/", " and ", " with "))
    return joined and any(hit.meaning == kind for hit in mentions(line.component))


def _labels_in(line: BomLine) -> list[str]:
    """A label that says nothing of what it is for is the brand's."""
    labels = {name: item.printed_as or "" for name, item in every_garment().lines.items()}
    named = Terms(labels)
    described = line.description.replace(line.placement or "", "")
    return named.meanings(line.component) or named.meanings(described) or ["main_label"]


def _line(name: str, item: TemplateLine, category: str | None) -> BomLine:
    consumption, unit = item.consumption or default_consumption(category, item.kind)
    return BomLine(
        id=f"template:{name}",
        component=item.component,
        kind=item.kind,
        consumption=consumption,
        unit=unit,
        consumption_source="default",
        origin="template",
        confidence="LOW",
        doubt=say("bom.from_template", category=category or GENERIC),
    )


def _contradicts(line: BomLine, answer: SettledAnswer) -> bool:
    """What this mail says of a part outranks what was settled for the client's other styles."""
    settled_as = answer.material.description if answer.material else ""
    return bool(line.description) and line.description != settled_as


def _settled_line(line: BomLine, answer: SettledAnswer) -> BomLine:
    decided = dict(answer.material or line)
    if decided["consumption"] is None or decided["unit"] is None:
        return line.model_copy(update=decided | {"consumption": line.consumption, "unit": line.unit})
    settled = {
        "confidence": "MEDIUM",
        "consumption_source": "person",
        "consumption_basis": None,
        "measured_on": None,
        "settled_by": answer.settled_by,
        "doubt": say("bom.settled_before", person=answer.settled_by),
    }
    return line.model_copy(update=decided | settled)
