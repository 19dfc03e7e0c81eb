"""The terms to start from: what the buyer asked for, then their last quotation, then the factory's usual."""

from typing import Any

from sqlalchemy.orm import Session

from brain_contracts.mail import BUYER_MATERIALS, DELIVERY_PLACE, PAYMENT_TERMS
from brain_contracts.messages import Message, say
from vinmake.cutmake.history import last_revision_for
from vinmake.cutmake.rates import QuotingRates
from vinmake.cutmake.records import Rfq
from vinmake.quoting.quote.draft import QuoteTerms
from vinmake.quoting.quote.stationery import Stationery

_LONGEST_LEAD_DAYS = 730
# Only a field that has a value shows its source, and these two always have one.
_SHOWN_BESIDE = {"deposit": {PAYMENT_TERMS}, "incoterm": {BUYER_MATERIALS, DELIVERY_PLACE}}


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

    stationery = Stationery.load(db)
    usual = stationery.model_dump(include={"incoterm", "deposit", "payment_terms", "valid_days"})
    take(say("source.usual"), **usual, currency=currency, vat=standing.vat)
    take(say("source.client"), domestic=rfq.client.domestic)
    if standing.production_days:
        materials = material_lead_days or 0
        source = say("source.lead_time", materials=materials, production=standing.production_days)
        take(source, lead_time_days=min(materials + standing.production_days, _LONGEST_LEAD_DAYS))

    last = last_revision_for(db, rfq)
    from_last = say("source.last_quotation", number=last.quotation.number if last else "")
    if last:
        # The factory's own sentence would hide a deposit that this client was granted.
        values.pop("payment_terms", None)
        sources.pop("payment_terms", None)
        take(
            from_last,
            **last.quotation.model_dump(include={"incoterm", "currency", "deposit", "payment_terms"}),
        )
    asked = rfq.request.terms
    targets = {item.spec.target_currency for item in rfq.items} - {None}
    asked_currency = asked.currency or (targets.pop() if len(targets) == 1 else None)
    take(say("source.mail"), incoterm=asked.incoterm, currency=asked_currency, language=rfq.request.language)

    take(
        say("source.usual"),
        language=stationery.language,
        named_place=standing.own_places.get(values["incoterm"]),
    )
    if last and last.quotation.incoterm == values["incoterm"]:
        take(from_last, named_place=last.quotation.named_place)
    if asked.incoterm:
        take(say("source.mail"), named_place=asked.named_place)
    _quote_the_buyer(rfq, sources)
    return QuoteTerms(**values), sources


def _quote_the_buyer(rfq: Rfq, sources: dict[str, Message]) -> None:
    """The buyer's own terms are shown and never taken, since granting them is the manager's decision."""
    questions = [question for item in rfq.items for question in item.requested.questions]
    for field, codes in _SHOWN_BESIDE.items():
        if written := dict.fromkeys(one.args["written"] for one in questions if one.code in codes):
            origin = sources[field].code.removeprefix("source.")
            sources[field] = say("mail.term_stated", origin=origin, written=" … ".join(written))
