"""The style card: whose style it is, and in what colours and quantities."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field
from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.base import Contract, Garments, Line, Name, PositiveAmount, Prose
from brain_contracts.bom_agent import PackSummary
from brain_contracts.findings import Findings
from brain_contracts.garments import Category
from brain_contracts.mail import STATED_TERMS
from brain_contracts.messages import BrainError, Message, say
from brain_contracts.provenance import FileRef
from brain_contracts.questions import Question, SettleQuestion, block_on_open, settle, settle_answered
from vinmake.bom.categories import categories
from vinmake.costing.money import Currency
from vinmake.cutmake.clients import get_client
from vinmake.cutmake.correspondence import warn_while_asking
from vinmake.cutmake.history import past_bom
from vinmake.cutmake.orders import check_order, tidy_order
from vinmake.cutmake.rfqs import get_item
from vinmake.cutmake.specs import ItemSpec, Order
from vinmake.intake.clients import ClientChoice, choose
from vinmake.intake.packs import same_ref
from vinmake.mail.senders import is_free_mail
from vinmake.runtime.settings import Domain

ORDER_QUESTIONS = (
    "mail.unclear_quantity",
    "mail.shared_quantity",
    "mail.quantity_range",
    "mail.split_disagrees",
    "mail.quantity_corrected",
    "mail.quantity_in_deliveries",
    "mail.tiers_far_apart",
)
_ANSWERS = {
    "order": ORDER_QUESTIONS,
    "category": ("guess.category",),
    "target_price": ("mail.unclear_target",),
    "style_ref": ("style.refs_disagree",),
}


class PastStyle(Contract):
    rfq_id: UUID
    rfq_number: int
    description: str = ""
    category: Category
    files: list[FileRef]


class StyleDraft(Contract):
    item_id: UUID
    mail_id: UUID
    client: ClientChoice
    as_new_client: ClientChoice
    """What to offer where the person says that the match is wrong."""
    spec: ItemSpec
    sources: dict[str, Message]
    """Where each field of `spec` came from."""
    packs: list[PackSummary]
    """Every file at hand. Those in `spec.files` are this style's."""
    past: PastStyle | None = None
    """The same client's earlier RFQ for this ref, whose BOM the next card starts from."""
    questions: list[Question]
    no_pack_accepted_by: str | None = None
    instructions: list[str] = []
    """The buyer's sentences on how the garment is made, which a model picked out of the notes."""
    answers: list[UUID] = []
    """The buyer's later mails that have been worked in."""


class StyleFields(Contract):
    """Only the fields that are given change."""

    style_ref: Line | None = None
    description: Line = ""
    season: Line | None = None
    category: Category | None = None
    order: Order = Order()
    quantity_assumed: bool = False
    size_ratio: dict[Name, Garments] = {}
    target_price: PositiveAmount | None = None
    target_currency: Currency | None = None
    notes: Prose = ""


class SetStyleFields(Contract):
    op: Literal["set_fields"]
    values: StyleFields


class PickClient(Contract):
    """Also confirms the client that was proposed."""

    op: Literal["pick_client"]
    client_id: UUID


class StageClient(Contract):
    op: Literal["new_client"]
    name: Name
    address: Prose = ""
    domain: Domain | None = None


class UseFile(Contract):
    op: Literal["use_file"]
    sha256: str
    used: bool


class GoWithoutPack(Contract):
    op: Literal["no_pack"]


StyleEdit = Annotated[
    SetStyleFields | PickClient | StageClient | UseFile | GoWithoutPack | SettleQuestion,
    Field(discriminator="op"),
]


class AddFiles(Contract):
    files: Annotated[list[FileRef], Field(min_length=1, max_length=50)]


def apply_edit(db: Session, draft: StyleDraft, edit: StyleEdit, person: Person) -> None:
    match edit:
        case SetStyleFields():
            _set_fields(draft, edit.values, person)
        case PickClient():
            draft.client = choose(get_client(db, edit.client_id), "person")
        case StageClient():
            if edit.domain and is_free_mail(edit.domain):
                raise BrainError(say("style.free_mail_domain", domain=edit.domain))
            values = edit.model_dump(exclude={"op"})
            draft.client = ClientChoice(client_id=None, basis="person", confirmed=True, **values)
        case UseFile():
            used = {file.sha256 for file in draft.spec.files} - {edit.sha256}
            used |= {edit.sha256} if edit.used else set()
            draft.spec.files = [pack.file for pack in draft.packs if pack.file.sha256 in used]
            draft.sources["files"] = say("source.person", name=person.name)
        case GoWithoutPack():
            draft.no_pack_accepted_by = person.name
        case SettleQuestion():
            settle(draft.questions, edit, person)
    follow_past_style(db, draft)


def _set_fields(draft: StyleDraft, values: StyleFields, person: Person) -> None:
    if values.category and values.category not in categories():
        raise BrainError(say("style.unknown_category", category=values.category))
    given = {name: getattr(values, name) for name in values.model_fields_set}
    if "order" in given:
        given["order"] = tidy_order(values.order)
    if "style_ref" in given:
        given["style_ref"] = (values.style_ref or "").strip() or None
    # Where the buyer gave no quantity, one that is typed is an assumption unless the person says otherwise.
    unclear = any(question.message.code in ORDER_QUESTIONS for question in draft.questions)
    if values.order.tiers and not draft.spec.order.tiers and not unclear:
        draft.spec.quantity_assumed = True
    for name, value in given.items():
        if getattr(draft.spec, name) != value:
            setattr(draft.spec, name, value)
            draft.sources[name] = say("source.person", name=person.name)
            settle_answered(draft.questions, _ANSWERS.get(name, ()), person)


def follow_past_style(db: Session, draft: StyleDraft) -> None:
    """A repeat order often comes with no pack, and then takes the one that the factory already has."""
    past = _past_style(db, draft)
    if past == draft.past:
        return
    # The client or the ref has changed, so files that were lent for the old one must go.
    own = [pack.file for pack in get_item(db, draft.item_id).rfq.request.packs]
    lent = [file for file in draft.past.files if file not in own] if draft.past else []
    draft.past = past
    draft.packs = [pack for pack in draft.packs if pack.file not in lent]
    draft.spec.files = [file for file in draft.spec.files if file not in lent]
    if past is None:
        return
    source = say("source.past_style", rfq=past.rfq_number)
    if past.files and not draft.spec.files:
        at_hand = [pack.file for pack in draft.packs]
        draft.packs += [
            PackSummary(file=file, is_tech_pack=True) for file in past.files if file not in at_hand
        ]
        draft.spec.files, draft.sources["files"] = past.files, source
    if past.description and not came_from(
        draft, "description", "source.person", "source.checked", "source.file"
    ):
        draft.spec.description, draft.sources["description"] = past.description, source
    if not came_from(draft, "category", "source.person"):
        draft.spec.category, draft.sources["category"] = past.category, source


def came_from(draft: StyleDraft, field: str, *sources: str) -> bool:
    return field in draft.sources and draft.sources[field].code in sources


def _past_style(db: Session, draft: StyleDraft) -> PastStyle | None:
    if draft.client.client_id is None or not draft.client.confirmed:
        return None
    bom = past_bom(db, get_item(db, draft.item_id), draft.client.client_id, draft.spec)
    if bom is None or bom.item_id == draft.item_id:
        return None
    rfq = bom.item.rfq
    return PastStyle(
        rfq_id=rfq.id,
        rfq_number=rfq.number,
        description=bom.item.spec.description,
        category=bom.content.category,
        files=bom.item.spec.files,
    )


def check(db: Session, draft: StyleDraft) -> Findings:
    found = Findings()
    spec = draft.spec
    if not draft.client.confirmed:
        found.block(say("style.confirm_client", client=draft.client.name), "client")
    elif not draft.client.name.strip():
        found.block(say("style.no_client"), "client")
    if not spec.label.strip():
        found.block(say("style.no_name"), "description")
    if spec.category is None:
        found.block(say("style.no_category"), "category")
    check_order(spec.order, found)
    _check_files(draft, found)
    block_on_open(draft.questions, found)
    if spec.quantity_assumed or (not spec.files and draft.no_pack_accepted_by):
        found.warn(say("style.will_be_indicative"))
    for written in draft.instructions:
        found.warn(say("guess.instruction", written=written))
    _warn_of_terms(db, draft, found)
    warn_while_asking(db, draft.mail_id, found)
    return found


def _check_files(draft: StyleDraft, found: Findings) -> None:
    spec = draft.spec
    for pack in draft.packs:
        if pack.problem and pack.file in spec.files:
            found.block(pack.problem, "files")
        elif (
            pack.file not in spec.files and not pack.is_tech_pack and same_ref(pack.style_ref, spec.style_ref)
        ):
            found.warn(say("style.file_unused", file=pack.file.name), "files")
    if not spec.files and not draft.no_pack_accepted_by:
        found.block(say("style.no_pack"), "files")


def _warn_of_terms(db: Session, draft: StyleDraft, found: Findings) -> None:
    item = get_item(db, draft.item_id)
    incoterm, client_id = item.rfq.request.terms.incoterm, draft.client.client_id
    if incoterm in ("CIF", "CFR") and client_id and get_client(db, client_id).domestic:
        found.warn(say("style.domestic_by_sea", client=draft.client.name, incoterm=incoterm), "client")
    for message in item.requested.questions:
        if message.code in STATED_TERMS:
            found.warn(message)
