"""The terms to start from: what the buyer asked for, then their last quotation, then the factory's usual."""

from typing import Any

from sqlalchemy.orm import Session

from brain_contracts.messages import Message, say
from vinmake.cutmake.history import last_revision_for
from vinmake.cutmake.rates import QuotingRates
from vinmake.cutmake.records import Rfq
from vinmake.quoting.quote.draft import QuoteTerms

_LONGEST_LEAD_DAYS = 730


def propose_terms(
    db: Session, rfq: Rfq, currency: str, standing: QuotingRates, material_lead_days: int | None
) -> tuple[QuoteTerms, dict[str, Message]]:
    assert rfq.client is not None
    values: dict[str, Any] = {}
    sources: dict[str, Message] = {}

    def take(source: Message, **given: object) -> None:
        for name, value in given.items():
            if value is not None:
                values[name], sources[name] = value, source

    usual = QuoteTerms().model_dump(include={"incoterm", "deposit", "valid_days"})
    take(say("source.usual"), **usual, currency=currency, vat=standing.vat)
    take(say("source.client"), domestic=rfq.client.domestic)
    if standing.production_days:
        materials = material_lead_days or 0
        source = say("source.lead_time", materials=materials, production=standing.production_days)
        take(source, lead_time_days=min(materials + standing.production_days, _LONGEST_LEAD_DAYS))

    last = last_revision_for(db, rfq)
    from_last = say("source.last_quotation", number=last.quotation.number if last else "")
    if last:
        take(
            from_last,
            **last.quotation.model_dump(include={"incoterm", "currency", "deposit", "payment_terms"}),
        )
    asked = rfq.request.terms
    targets = {item.spec.target_currency for item in rfq.items} - {None}
    asked_currency = asked.currency or (targets.pop() if len(targets) == 1 else None)
    take(say("source.mail"), incoterm=asked.incoterm, currency=asked_currency, language=rfq.request.language)

    take(say("source.usual"), named_place=standing.own_places.get(values["incoterm"]))
    if last and last.quotation.incoterm == values["incoterm"]:
        take(from_last, named_place=last.quotation.named_place)
    if asked.incoterm:
        take(say("source.mail"), named_place=asked.named_place)
    return QuoteTerms(**values), sources
