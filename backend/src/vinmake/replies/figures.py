"""Checks a reply's figures against the quotation that it carries."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import replace
from decimal import Decimal

from brain_contracts.base import Contract
from brain_contracts.messages import Language
from brain_contracts.quotation import BuyerQuotation, QuotedTier
from vinmake.costing.order_total import order_total
from vinmake.replies import mentions
from vinmake.replies.claims import Claim, ClaimReader
from vinmake.replies.quoted_names import plain
from vinmake.replies.written_dates import names_day
from vinmake.wording import render

_PAYMENT_TOPICS = ("deposit", "balance", "payment")


class Figure(Contract):
    text: str
    """As it is written in the reply."""
    disagrees: bool
    """It contradicts the PDF. Otherwise the PDF is silent on it, and a person need only confirm it."""


def unsupported_figures(
    text: str, quotation: BuyerQuotation, *, language: Language, known: str = ""
) -> list[Figure]:
    """Each figure once, in reading order. The lines in `known`, the buyer's questions, are not checked."""
    reader = ClaimReader(quotation, language)
    facts = _Facts(quotation, language)
    copied = _copied_lines(text, known)
    disagreements: dict[str, bool] = {}
    for claim in reader.read(unicodedata.normalize("NFC", text)):
        if claim.line not in copied and not facts.support(claim):
            disagreements[claim.text] = disagreements.get(claim.text) or facts.contradict(claim)
    return [Figure(text=written, disagrees=disagrees) for written, disagrees in disagreements.items()]


def _copied_lines(text: str, known: str) -> set[int]:
    """Part of a known line counts only behind ">", or the buyer's target price could pass as ours."""
    known_lines = {_unquoted(line) for line in known.splitlines()}
    known_text = plain(known)
    return {
        number
        for number, line in enumerate(text.splitlines())
        if _unquoted(line) in known_lines or (line.startswith(">") and _unquoted(line) in known_text)
    }


def _unquoted(line: str) -> str:
    return plain(line).lstrip("> ")


def _claims_in_words(quotation: BuyerQuotation) -> list[Claim]:
    """The figures in the PDF's own prose, which a reply may repeat."""
    passages = [
        quotation.notes,
        quotation.payment_terms or "",
        quotation.seller.contact,
        quotation.buyer.contact,
    ]
    for item in quotation.items:
        passages += [
            item.fabric,
            *(render(assumption, quotation.language) for assumption in item.assumptions),
        ]
    # A reader passes over the payment terms whole, as it does over a name.
    reader = ClaimReader(quotation.model_copy(update={"payment_terms": None}), quotation.language)
    return list(reader.read(unicodedata.normalize("NFC", "\n\n".join(passages))))


class _Facts:
    def __init__(self, quotation: BuyerQuotation, language: Language) -> None:
        self._quotation = quotation
        self._language = language
        self._whole_order = order_total(quotation)
        self._in_words = _claims_in_words(quotation)
        self._tiers = [tier for item in quotation.items for tier in item.tiers]

    def support(self, claim: Claim) -> bool:
        if any(self._repeats(claim, printed) for printed in self._in_words):
            return True
        if claim.kind == "currency":
            return self._in_currency(claim)
        if claim.kind == "incoterm":
            return mentions.is_incoterm(claim.text, self._quotation.incoterm)
        if claim.topic == "aside" and claim.kind != "revision":
            return False
        if claim.kind == "date":
            return self._holds_date(claim)
        return self._in_currency(claim) and not self._values(claim).isdisjoint(self._held(claim))

    def contradict(self, claim: Claim) -> bool:
        """Whether a figure that has no support is a claim on something that the PDF states."""
        if claim.topic == "aside":
            # A round sum such as 12.00 beside a price of 21.00 is chance; 26.12 beside 26.21 is not.
            is_odd_sum = claim.kind == "money" and len(re.findall(r"[1-9]", claim.text)) > 2
            return is_odd_sum and self._is_slip(claim, [tier.unit_price for tier in self._tiers])
        match claim.kind:
            case "money":
                return not self._is_instalment(claim)
            case "quantity" | "currency" | "incoterm":
                return True
            case "percent":
                return claim.topic not in (None, "bulk")
            case "date":
                return claim.topic in ("validity", "issue")
            case "duration":
                return claim.topic is not None or self._is_slip(claim, [self._quotation.lead_time_days])
            case "number":
                held = [
                    value for tier in self._tiers for value in (tier.quantity, tier.unit_price, tier.total)
                ]
                return self._is_slip(claim, held)
            case _:
                return False

    def _values(self, claim: Claim) -> set[Decimal]:
        if claim.kind in ("date", "other", "currency", "incoterm"):
            return set()
        read = mentions.days if claim.kind == "duration" else mentions.amounts
        return read(claim.text, self._language)

    def _held(self, claim: Claim) -> Collection[Decimal | int | None]:
        quotation = self._quotation
        match claim.kind:
            case "money":
                return self._amounts(claim)
            case "quantity":
                return self._quantities(claim)
            case "percent":
                return [share * 100 for share in self._shares(claim.topic)]
            case "duration":
                lead_time = quotation.lead_time_days
                validity = (quotation.valid_until - quotation.issued_on).days
                periods = {"lead_time": [lead_time], "bulk": [lead_time], "validity": [validity]}
                return periods.get(claim.topic, []) if claim.topic else [lead_time, validity]
            case "revision":
                return [quotation.revision]
            case _:
                return []

    def _tiers_meant(self, claim: Claim) -> list[QuotedTier]:
        """A wrong quantity narrows nothing, so that the right price beside it is not blamed too."""
        tiers = self._tiers if claim.tiers is None else claim.tiers
        quantities = mentions.amounts(claim.quantity, self._language) if claim.quantity else set()
        return [tier for tier in tiers if tier.quantity in quantities] or tiers

    def _amounts(self, claim: Claim) -> list[Decimal | None]:
        tiers = self._tiers_meant(claim)
        prices: list[Decimal | None] = [tier.unit_price for tier in tiers]
        totals = [total for tier in tiers for total in (tier.total, tier.total_with_vat)]
        taxes = [tier.vat for tier in tiers]
        if whole := self._whole_order:
            totals += [whole.before_vat, whole.with_vat]
            taxes.append(whole.vat)
        by_topic = {
            "unit_price": prices,
            "price": prices + totals if claim.quantity else prices,
            "total": totals,
            "vat": taxes,
            "deposit": [],
            "balance": [],
        }
        return by_topic.get(claim.topic or "", prices + totals)

    def _quantities(self, claim: Claim) -> list[int]:
        tiers = self._tiers if claim.tiers is None else claim.tiers
        held = [tier.quantity for tier in tiers]
        colour = plain(claim.colour or "")
        held += [count for tier in tiers for name, count in tier.colours.items() if plain(name) == colour]
        if claim.tiers is None and self._whole_order:
            held.append(sum(tier.quantity for tier in tiers))
        return held

    def _shares(self, topic: str | None) -> list[Decimal]:
        quotation = self._quotation
        vat = [] if quotation.vat_rate is None else [quotation.vat_rate]
        # Terms in the factory's own words replace the deposit on the PDF.
        payments = [] if quotation.payment_terms else [quotation.deposit, 1 - quotation.deposit]
        by_topic = {"deposit": payments[:1], "balance": payments[1:], "payment": payments}
        return vat if topic in ("vat", "vat_rate") else by_topic.get(topic or "", [])

    def _holds_date(self, claim: Claim) -> bool:
        valid_until, issued_on = self._quotation.valid_until, self._quotation.issued_on
        by_topic = {"validity": [valid_until], "issue": [issued_on], None: [valid_until, issued_on]}
        return any(names_day(claim.text, day, self._language) for day in by_topic.get(claim.topic, []))

    def _repeats(self, claim: Claim, printed: Claim) -> bool:
        if claim.kind != printed.kind:
            return False
        topics = {claim.topic, printed.topic}
        both_on_payment = "payment" in topics and topics <= set(_PAYMENT_TOPICS)
        if len(topics) > 1 and not both_on_payment and claim.kind != "other":
            return False
        same_value = not self._values(claim).isdisjoint(self._values(printed))
        same_unit = self._in_currency(claim) and self._in_currency(printed)
        return plain(claim.text) == plain(printed.text) or (same_value and same_unit)

    def _in_currency(self, claim: Claim) -> bool:
        is_money = claim.kind in ("money", "currency")
        return not is_money or mentions.is_in_currency(claim.text, self._quotation.currency)

    def _is_instalment(self, claim: Claim) -> bool:
        """The PDF gives the deposit as a share, so the right sum is not on it, yet does not differ."""
        if claim.topic not in _PAYMENT_TOPICS or not self._in_currency(claim):
            return False
        totals = [total for total in self._amounts(replace(claim, topic="total")) if total]
        due = [total * share for total in totals for share in self._shares(claim.topic)]
        return any(abs(value - amount) < 1 for value in self._values(claim) for amount in due)

    def _is_slip(self, claim: Claim, held: Iterable[Decimal | int]) -> bool:
        """Whether it is a figure of the quotation with its digits in another order."""
        written = _digits(claim.text)
        return any(written != digits and sorted(written) == sorted(digits) for digits in map(_digits, held))


def _digits(figure: str | Decimal | int) -> list[int]:
    return [int(digit) for digit in re.findall(r"\d", str(figure))]
