"""What Brain proposed on each card of the tour, in a line or two."""

from collections.abc import Iterator

from pydantic import BaseModel

from brain_contracts.messages import Message, say
from vinmake.intake.mail_card import IntakeDraft
from vinmake.intake.style_card import StyleDraft
from vinmake.quoting.bom.card import BomDraft
from vinmake.quoting.cost.draft import CostDraft
from vinmake.quoting.quote.draft import QuoteDraft
from vinmake.replies.draft import ReplyDraft
from vinmake.wording.formats import format_money, format_quantity


def proposal(draft: BaseModel) -> Iterator[Message]:
    match draft:
        case IntakeDraft():
            files = ", ".join(pack.file.name for pack in draft.packs)
            yield say("sample.intake", party=draft.party, subject=draft.subject, files=files)
        case StyleDraft():
            order = draft.spec.order
            yield say(
                "sample.style",
                style=draft.spec.label,
                quantities=" / ".join(format_quantity(tier, "en") for tier in order.tiers),
                colours=", ".join(colourway.name for colourway in order.colourways),
            )
        case BomDraft():
            added = sum(line.origin == "template" for line in draft.bom.lines)
            read = say("sample.bom", printed=len(draft.bom.lines) - added, added=added)
            yield draft.started_from or read
        case CostDraft():
            yield from _costs(draft)
        case QuoteDraft():
            yield from _prices(draft)
        case ReplyDraft():
            recipients = ", ".join(recipient.name or recipient.address for recipient in draft.to + draft.cc)
            yield say("sample.reply", recipients=recipients, file=draft.pdf.name)


def _costs(draft: CostDraft) -> Iterator[Message]:
    for tier in draft.tiers:
        assert tier.unit_cost is not None
        yield say(
            "sample.cost",
            quantity=format_quantity(tier.quantity, "en"),
            cost=format_money(round(tier.unit_cost, 2), draft.currency, "en"),
            fabric=f"{tier.shares['main_fabric']:.0%}",
            labour=f"{tier.shares['labour']:.0%}",
        )


def _prices(draft: QuoteDraft) -> Iterator[Message]:
    for item in draft.items:
        for tier in item.tiers:
            assert tier.price is not None
            yield say(
                "sample.price",
                quantity=format_quantity(tier.id, "en"),
                price=format_money(tier.price.unit_price, tier.price.currency, "en"),
                delivery=f"{draft.terms.incoterm} {draft.terms.named_place}",
                margin=f"{tier.price.achieved_margin:.0%}",
            )
