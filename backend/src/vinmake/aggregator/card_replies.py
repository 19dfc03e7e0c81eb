"""Puts cards into a reply: whole where the chat can draw them, and otherwise in words with their choices."""

from collections.abc import Iterator

from sqlalchemy.orm import Session

from brain_contracts.access import Person
from brain_contracts.chat import CardLink, FileLink, Part, Row, Table, Text, verbatim
from brain_contracts.findings import Findings
from brain_contracts.messages import Message, say
from vinmake.aggregator.memory import Offer, OnCard, Pending, ask
from vinmake.engine.cards import findings, load_draft
from vinmake.engine.flow import Gate, NoPayload
from vinmake.engine.registry import Registry
from vinmake.engine.tables import WAITING, Card

_MOST_FINDINGS = 8
_MOST_SHORTCUTS = 5


def announce(card: Card, person: Person, in_the_way: bool = False) -> Iterator[Part]:
    """What has become of it. Someone who may not see a card learns only who has it."""
    is_mine, may_see = card.role in person.roles, card.audience in person.reader.audiences
    names = {"kind": card.kind, "title": " · ".join(filter(None, [card.title, card.party]))}
    if card.status == "working":
        yield Text(message=say("chat.still_working", role=card.role))
    elif card.status == "open" and not is_mine:
        code = "chat.waits_with_role" if in_the_way else "engine.sent_for_approval"
        yield Text(message=say(code, role=card.role), rfq_id=card.run.rfq_id)
    elif not may_see:
        yield Text(message=say("chat.with_role", role=card.role), rfq_id=card.run.rfq_id)
    elif card.status == "decided" and card.decisions:
        decision = card.decisions[-1]
        action = "approve" if decision.action == "approve" else "other"
        decided = say("chat.decided", name=decision.user_name or "", action=action, **names)
        yield Text(message=decided, rfq_id=card.run.rfq_id)
    else:
        yield Text(message=say(f"chat.card_{card.status}", **names))
        if card.problem:
            yield Text(message=card.problem)
    if may_see and card.status in WAITING:
        yield CardLink(card_id=card.id)


def spell_out(
    db: Session, registry: Registry, card: Card, person: Person
) -> tuple[list[Part], Pending | None]:
    """For a card that is this person's to decide."""
    if card.status == "failed":
        return [], ask(
            say("chat.what_next"), [(say("chat.retry"), OnCard(card_id=card.id, version=card.version))]
        )
    gate = registry.gate(card)
    found = findings(db, gate.card, card)
    parts: list[Part] = [*gate.card.brief(load_draft(gate.card, card), person.language)]
    parts += [FileLink(file=card.preview)] if card.preview else []
    for heading, each in ((say("chat.warnings"), found.warnings), (say("chat.blockers"), found.blockers)):
        rows = [Row(cells=[finding.message]) for finding in each[:_MOST_FINDINGS]]
        if len(each) > _MOST_FINDINGS:
            rows.append(Row(cells=[say("chat.more", count=len(each) - _MOST_FINDINGS)]))
        parts += [Table(columns=[heading], rows=rows)] if rows else []
    offers = list(_offers(registry, gate, card, found))
    question = say("chat.settle_first") if found.blockers else say("chat.what_next")
    return parts, ask(question, offers) if offers else None


def _offers(registry: Registry, gate: Gate, card: Card, found: Findings) -> Iterator[tuple[Message, Offer]]:
    seen = OnCard(card_id=card.id, version=card.version, preview_sha256=card.preview and card.preview.sha256)
    draft = load_draft(gate.card, card)
    for shortcut in gate.card.shortcuts(draft)[:_MOST_SHORTCUTS]:
        edit = shortcut.edit.model_dump(mode="json", exclude_unset=True)
        yield shortcut.label, seen.model_copy(update={"edit": edit})
    phrases = registry.phrases("en")
    for name, action in gate.offered(draft).items():
        if action.payload is NoPayload and not (action.approves and found.blockers):
            code = next(
                (each for each in (f"action.{card.kind}.{name}", f"action.{name}") if each in phrases), None
            )
            label = say(code) if code else verbatim(name.replace("_", " ").capitalize())
            yield label, seen.model_copy(update={"action": name})
