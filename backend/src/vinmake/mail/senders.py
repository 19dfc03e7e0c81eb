"""What a sender's address does and does not tell."""

import re
from pathlib import Path

import yaml

from brain_contracts.mail import Address

_PROVIDERS = yaml.load((Path(__file__).parent / "free_mail.yaml").read_bytes(), Loader=yaml.CSafeLoader)
_FREE_DOMAINS = {domain for region in _PROVIDERS["domains"].values() for domain in region}
_FREE_ANYWHERE = re.compile(
    rf"(?:{'|'.join(_PROVIDERS['in_every_country'])})\.(?:com|net|(?:com?\.)?[a-z]{{2}})"
)


def is_free_mail(domain: str) -> bool:
    domain = domain.strip().lower()
    return domain in _FREE_DOMAINS or _FREE_ANYWHERE.fullmatch(domain) is not None


def domains_of(person: Address) -> list[str]:
    """Its domain and those above it. A public mail service is nobody's domain."""
    labels = [] if is_free_mail(person.domain) else person.domain.split(".")
    return [".".join(labels[start:]) for start in range(len(labels) - 1)]
