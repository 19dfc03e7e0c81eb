"""Whether a new client seems to be in the factory's own country, so that a sale would bear VAT."""

import re
from functools import cache
from pathlib import Path

import yaml

from brain_contracts.base import Contract
from brain_contracts.mail import DELIVERY_PLACE
from brain_contracts.messages import Message
from vinmake.cutmake.specs import Request
from vinmake.intake.reading.words import without_marks
from vinmake.runtime.settings import Company

_FOR_EXPORT = {"FOB", "CFR", "CIF"}
_TO_THE_BUYER = {"CPT", "CIP", "DAP", "DDP"}


class Country(Contract):
    language: str
    currency: str
    domain: str
    places: list[str]

    def is_named_in(self, text: str) -> bool:
        names = "|".join(" ?".join(map(re.escape, place.split())) for place in self.places)
        return re.search(f"(?<![a-z])(?:{names})(?![a-z])", without_marks(text), re.IGNORECASE) is not None

    def has_domain(self, domain: str) -> bool:
        return domain.endswith(f".{self.domain}")


def seems_domestic(company: Company, request: Request, address: str, questions: list[Message]) -> bool:
    home, terms = _home_of(company), request.terms
    if home is None or terms.incoterm in _FOR_EXPORT:
        return False
    if terms.incoterm in _TO_THE_BUYER and terms.named_place:
        return home.is_named_in(terms.named_place)
    places = " ".join([address, *(one.args["written"] for one in questions if one.code == DELIVERY_PLACE)])
    if any(country.is_named_in(places) for country in _countries()):
        return home.is_named_in(places)
    return request.language == home.language or bool(
        request.sender and home.has_domain(request.sender.domain)
    )


def is_at_home(company: Company, address: str, domain: str | None) -> bool:
    """For a client who has sent no request, and is known only by these."""
    home = _home_of(company)
    return home is not None and (home.is_named_in(address) or (not address and home.has_domain(domain or "")))


def _home_of(company: Company) -> Country | None:
    by_address = [country for country in _countries() if country.is_named_in(company.address)]
    by_signs = [
        country
        for country in _countries()
        if country.has_domain(company.mail_domain) or country.currency == company.currency
    ]
    return next(iter(by_address + by_signs), None)


@cache
def _countries() -> list[Country]:
    listed = yaml.safe_load(Path(__file__).with_name("countries.yaml").read_bytes())
    return [Country.model_validate(country) for country in listed]
