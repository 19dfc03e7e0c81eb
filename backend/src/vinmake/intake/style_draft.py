"""Drafts the style card from the confirmed request and its packs, and records what was approved."""

from typing import Any

from sqlalchemy.orm import Session

from brain_contracts.bom_agent import PackSummary
from brain_contracts.mail import STATED_TERMS
from brain_contracts.messages import Message, say
from brain_contracts.questions import asked_again
from vinmake.bom.categories import guess_category
from vinmake.cutmake.clients import Client, get_client, stage_client
from vinmake.cutmake.orders import tidy_order
from vinmake.cutmake.records import Item
from vinmake.cutmake.specs import Colourway, ItemSpec, Order
from vinmake.intake.clients import ClientChoice, choose, match_client, new_client
from vinmake.intake.domestic import seems_domestic
from vinmake.intake.packs import same_ref
from vinmake.intake.style_card import StyleDraft, came_from, follow_past_style
from vinmake.runtime.settings import Company


def draft_style(db: Session, item: Item, earlier: StyleDraft | None) -> StyleDraft:
    draft = earlier or _first_draft(db, item)
    if item.versions:
        # A later card may have changed the quantity, the category or the files since.
        draft.spec = item.spec.model_copy(deep=True)
        at_hand = [pack.file for pack in draft.packs]
        draft.packs += [
            PackSummary(file=file, is_tech_pack=True) for file in item.spec.files if file not in at_hand
        ]
    if item.rfq.client and draft.client.client_id != item.rfq.client_id:
        draft.client = choose(item.rfq.client, "person")
    elif item.rfq.client:
        draft.client.confirmed = True
    follow_past_style(db, draft)
    return draft


def add_packs(draft: StyleDraft, packs: list[PackSummary], by: str) -> None:
    new = {pack.file.sha256 for pack in packs}
    draft.packs = [pack for pack in draft.packs if pack.file.sha256 not in new] + packs
    unreadable = [pack.file for pack in draft.packs if pack.problem]
    kept = [file for file in draft.spec.files if file.sha256 not in new and file not in unreadable]
    draft.spec.files = kept + [pack.file for pack in packs]
    draft.sources["files"] = say("source.person", name=by)
    fill_from_packs(draft, packs)


def client_of(db: Session, item: Item, choice: ClientChoice, by: str) -> Client:
    if choice.client_id:
        return get_client(db, choice.client_id)
    # Only a proposal: the manager settles it when confirming the client.
    domestic = seems_domestic(Company.load(db), item.rfq.request, choice.address, item.requested.questions)
    return stage_client(db, choice.name.strip(), choice.address, choice.domain, domestic, by)


def _first_draft(db: Session, item: Item) -> StyleDraft:
    request, style = item.rfq.request, item.requested.style
    colourways = [Colourway(name=name, quantity=quantity or None) for name, quantity in style.colours.items()]
    spec = ItemSpec(
        style_ref=style.style_ref,
        description=style.description[:1].upper() + style.description[1:],
        season=request.terms.season,
        category=guess_category(style.description) or guess_category(style.text),
        order=tidy_order(Order(tiers=style.quantities, colourways=colourways)),
        size_ratio={size: share for size, share in style.size_ratio.items() if share},
        target_price=style.target_price,
        target_currency=style.currency,
        notes=style.text[:50_000],
        files=[pack.file for pack in item.requested.packs],
    )
    refs = [each.requested.style.style_ref for each in item.rfq.items]
    draft = StyleDraft(
        item_id=item.id,
        mail_id=item.rfq.mail_id,
        client=match_client(db, request, [ref for ref in refs if ref]),
        as_new_client=new_client(db, request),
        spec=spec,
        sources={name: say("source.mail") for name in spec.model_dump(exclude_defaults=True)},
        packs=[pack for pack in request.packs if pack.file.kind != "other" or pack.problem],
        questions=asked_again([one for one in item.requested.questions if one.code not in STATED_TERMS], []),
    )
    if by := item.requested.edited_by:
        typed = draft.sources.keys() & {"style_ref", "description", "order", "target_price"}
        draft.sources |= dict.fromkeys(typed, say("source.checked", name=by))
    fill_from_packs(draft, item.requested.packs)
    return draft


def fill_from_packs(draft: StyleDraft, packs: list[PackSummary]) -> None:
    """The mail's ref stands and a disagreement asks. The pack knows the garment better than the mail does."""
    spec = draft.spec
    doubts: list[Message] = []
    for pack in packs:
        printed: dict[str, Any] = {
            "style_ref": pack.style_ref,
            "description": pack.style_name,
            "season": pack.season,
        }
        found = {name: value for name, value in printed.items() if value and not getattr(spec, name)}
        if pack.category and not came_from(draft, "category", "source.file", "source.person"):
            found["category"] = pack.category
        is_its_pack = same_ref(pack.style_ref, spec.style_ref)
        if (
            pack.style_name
            and is_its_pack
            and came_from(draft, "description", "source.mail", "source.guessed")
        ):
            found["description"] = pack.style_name
        for name, value in found.items():
            setattr(spec, name, value)
            draft.sources[name] = say("source.file", file=pack.file.name)
        if pack.style_ref and not same_ref(pack.style_ref, spec.style_ref):
            doubts.append(
                say("style.refs_disagree", ref=spec.style_ref, file=pack.file.name, other=pack.style_ref)
            )
    asked = [question.message for question in draft.questions]
    draft.questions += asked_again([doubt for doubt in doubts if doubt not in asked], [])
