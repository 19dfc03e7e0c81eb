"""The intake, style and client cards in words, with one-click edits, for a chat that cannot draw them."""

import textwrap
from collections.abc import Iterator

from brain_contracts.chat import Content, FileLink, Row, Shortcut, Table, Text
from brain_contracts.mail import StyleRequest
from brain_contracts.messages import Language, Message, say
from vinmake.costing.history import split
from vinmake.cutmake.specs import Colourway, Order
from vinmake.cutmake.summary import colours, price, quantities, spec_facts, terms_facts
from vinmake.intake.client_card import ClientDraft
from vinmake.intake.mail_card import IntakeDraft
from vinmake.intake.packs import documents_among, packs_for
from vinmake.intake.style_card import (
    GoWithoutPack,
    PickClient,
    SetStyleFields,
    StageClient,
    StyleDraft,
    StyleFields,
    UseFile,
)
from vinmake.wording.tables import Cell, facts, headings, joined, question_shortcuts, questions_table, row

_LONGEST_NOTES = 1500
_QUANTITIES_TO_ASSUME = (500, 1000)


def intake_brief(draft: IntakeDraft, language: Language) -> list[Content]:
    sender = joined([draft.sender.name, draft.sender.address], language) if draft.sender else None
    stated: dict[str, Cell] = {
        "from": sender,
        "subject": draft.subject,
        "read_as": say(f"brief.kind.{draft.kind}"),
        "reason": joined(draft.reasons, language, " "),
        "client": draft.client.name if draft.client else draft.company,
    }
    columns = headings("style_ref", "description", "quantities", "colours", "target_price", "files")
    styles = Table(columns=columns, rows=[_requested(style, draft, language) for style in draft.styles])
    return [
        facts(stated | terms_facts(draft.terms, language)),
        *([styles] if draft.styles else []),
        *(FileLink(file=pack.file) for pack in draft.packs),
        *questions_table(draft.questions),
    ]


def intake_shortcuts(draft: IntakeDraft) -> list[Shortcut]:
    return question_shortcuts(draft.questions)


def style_brief(draft: StyleDraft, language: Language) -> list[Content]:
    client, sources = draft.client, dict(draft.sources)
    sources["client"] = say(f"brief.basis.{client.basis}")
    if "order" in sources:
        sources["quantities"] = sources["colours"] = sources["order"]
    stated = {"client": joined([client.name, client.address, client.domain], language)}
    notes = {"notes": textwrap.shorten(draft.spec.notes, _LONGEST_NOTES, placeholder=" …")}
    parts: list[Content] = [facts(stated | spec_facts(draft.spec, language) | notes, sources)]
    if draft.past:
        parts.append(Text(message=say("brief.repeat", rfq=draft.past.rfq_number), rfq_id=draft.past.rfq_id))
    if draft.no_pack_accepted_by and not draft.spec.files:
        parts.append(Text(message=say("brief.no_pack_by", name=draft.no_pack_accepted_by)))
    return [*parts, *(FileLink(file=pack.file) for pack in draft.packs), *questions_table(draft.questions)]


def style_shortcuts(draft: StyleDraft) -> list[Shortcut]:
    return [
        *_client_shortcuts(draft),
        *_pack_shortcuts(draft),
        *(_set(label, values) for label, values in _field_changes(draft)),
        *question_shortcuts(draft.questions),
    ]


def client_brief(draft: ClientDraft, language: Language) -> list[Content]:
    stated: dict[str, Cell] = {
        "name": draft.name,
        "address": draft.address,
        "domain": draft.domain,
        "contact": draft.contact,
        "contact_email": draft.contact_email,
        "domestic": say("chat.true" if draft.domestic else "chat.false"),
        "like_client": say(f"like_client.{draft.like_client}") if draft.like_client else None,
    }
    return [facts(stated, draft.sources)]


def client_changes(draft: ClientDraft) -> Iterator[tuple[Message, dict[str, object]]]:
    """Each label, with the fields that it sets."""
    if draft.resembles:
        if draft.like_client != "same":
            yield say("brief.same_client", name=draft.resembles), {"like_client": "same"}
        if draft.like_client != "different":
            yield say("like_client.different"), {"like_client": "different"}
    yield say("brief.not_domestic" if draft.domestic else "brief.domestic"), {"domestic": not draft.domestic}


def _requested(style: StyleRequest, draft: IntakeDraft, language: Language) -> Row:
    return row(
        style.style_ref,
        style.description,
        quantities(style.quantities, language),
        colours(style.colours, language),
        price(style.target_price, style.currency, language),
        ", ".join(pack.file.name for pack in packs_for(style, draft.styles, draft.packs)),
    )


def _client_shortcuts(draft: StyleDraft) -> Iterator[Shortcut]:
    client, new = draft.client, draft.as_new_client
    if client.confirmed or client.client_id is None:
        return
    confirm = PickClient(op="pick_client", client_id=client.client_id)
    yield Shortcut(say("brief.confirm_client", name=client.name), confirm)
    if new.name.strip():
        stage = StageClient(op="new_client", name=new.name, address=new.address, domain=new.domain)
        yield Shortcut(say("brief.new_client", name=new.name), stage)


def _pack_shortcuts(draft: StyleDraft) -> Iterator[Shortcut]:
    for pack in draft.packs:
        if pack.problem and pack.file in draft.spec.files:
            leave_out = UseFile(op="use_file", sha256=pack.file.sha256, used=False)
            yield Shortcut(say("brief.leave_out", file=pack.file.name), leave_out)
    if draft.spec.files or draft.no_pack_accepted_by:
        return
    yield Shortcut(say("brief.no_pack"), GoWithoutPack(op="no_pack"))
    for pack in documents_among(draft.packs):
        if not pack.problem:
            use = UseFile(op="use_file", sha256=pack.file.sha256, used=True)
            yield Shortcut(say("brief.use_file", file=pack.file.name), use)


def _field_changes(draft: StyleDraft) -> Iterator[tuple[Message, StyleFields]]:
    if draft.spec.category is None:
        yield say("brief.category", category="generic"), StyleFields(category="generic")
    tiers, colourways = draft.spec.order.tiers, draft.spec.order.colourways
    counts = [each.quantity for each in colourways]
    total = sum(filter(None, counts)) if counts and None not in counts else None
    if total and total not in tiers[:1] and all(total < larger for larger in tiers[1:]):
        order = Order(tiers=[total, *tiers[1:]], colourways=colourways)
        yield say("brief.take_total", quantity=total), StyleFields(order=order, quantity_assumed=False)
    if not tiers and not total:
        for quantity in _QUANTITIES_TO_ASSUME:
            order = Order(tiers=[quantity], colourways=colourways)
            yield say("brief.assume", quantity=quantity), StyleFields(order=order, quantity_assumed=True)
    if tiers and colourways and total != tiers[0] and len(colourways) <= tiers[0]:
        even = split(tiers[0], {each.name: 1 for each in colourways})
        order = Order(tiers=tiers, colourways=[Colourway(name=name, quantity=n) for name, n in even.items()])
        yield say("brief.split_evenly", quantity=tiers[0]), StyleFields(order=order)


def _set(label: Message, values: StyleFields) -> Shortcut:
    return Shortcut(label, SetStyleFields(op="set_fields", values=values))
