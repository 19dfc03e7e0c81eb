"""Which of a mail's files belong to which of its styles."""

from brain_contracts.bom_agent import PackSummary
from brain_contracts.mail import StyleRequest
from vinmake.intake.reading.refs import ref_key


def same_ref(first: str | None, second: str | None) -> bool:
    return bool(first and second and ref_key(first) == ref_key(second))


def documents_among(packs: list[PackSummary]) -> list[PackSummary]:
    """A scan or an unreadable file may well be the pack, so it stays in sight."""
    return [pack for pack in packs if pack.is_tech_pack or pack.is_scan or pack.problem]


def with_refs_from_packs(styles: list[StyleRequest], packs: list[PackSummary]) -> list[StyleRequest]:
    """Where the mail names no style, each pack does, and what the mail asks holds for each."""
    if len(styles) != 1 or styles[0].style_ref:
        return styles
    refs = {ref_key(pack.style_ref): pack.style_ref for pack in packs if pack.is_tech_pack and pack.style_ref}
    return [styles[0].model_copy(update={"style_ref": ref}) for ref in refs.values()] or styles


def packs_for(style: StyleRequest, styles: list[StyleRequest], packs: list[PackSummary]) -> list[PackSummary]:
    documents = documents_among(packs)
    if len(styles) == 1:
        return documents
    return [pack for pack in documents if _belongs(pack, style, styles)]


def packs_naming(packs: list[PackSummary], ref: str | None, styles: int) -> list[PackSummary]:
    """Of a later mail's files. In a request for several styles, a pack must name this one."""
    return [
        pack
        for pack in documents_among(packs)
        if styles < 2
        or any(same_ref(each, ref) for each in ([pack.style_ref] if pack.style_ref else pack.mentions))
    ]


def _belongs(pack: PackSummary, style: StyleRequest, styles: list[StyleRequest]) -> bool:
    # A pack may mention a sister style, so its own ref decides first.
    if any(same_ref(pack.style_ref, other.style_ref) for other in styles):
        return same_ref(pack.style_ref, style.style_ref)
    return any(same_ref(ref, style.style_ref) for ref in pack.mentions)
