"""What the readers of a client's details share: their vocabulary, and what they find."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml
from babel import Locale

from vinmake.cutmake.mentions import name_words
from vinmake.intake.reading.words import Words, without_marks
from vinmake.mail.senders import is_free_mail
from vinmake.runtime.settings import Company

EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+", re.IGNORECASE | re.ASCII)
WEBSITE = re.compile(r"(?:https?://(?:www\.)?|\bwww\.)([a-z0-9-]+(?:\.[a-z0-9-]+)+)[^\s,;]*", re.IGNORECASE)
BARE_DOMAIN = re.compile(r"(?<![\w.-])@?((?:[a-z0-9-]{2,63}\.){1,4}(?!pdf|xls|eml|ltd)[a-z]{2,12})(?![\w-])")


@dataclass
class Found:
    """What one sentence or one document says of a company."""

    name: str = ""
    address: str = ""
    domain: str = ""
    contact: str = ""
    email: str = ""
    domestic: bool | None = None
    unplaced: list[str] = field(default_factory=list)

    def take_addresses(self, emails: list[str], sites: list[str], own: Company) -> None:
        emails = [each.lower() for each in emails if not is_own_domain(each.rpartition("@")[2], own)]
        domains = [*(each.rpartition("@")[2] for each in emails), *(each.lower() for each in sites)]
        usable = (each for each in domains if not is_free_mail(each) and not is_own_domain(each, own))
        self.email, self.domain = next(iter(emails), ""), next(usable, "")
        self.unplaced += dict.fromkeys(each for each in emails if each != self.email)


def is_own_domain(domain: str, own: Company) -> bool:
    return f".{domain.lower()}".endswith(f".{own.mail_domain}")


def is_own_name(name: str, own: Company) -> bool:
    """Whatever its accents, legal form and order of words. Two words of it are enough to tell it by."""
    ours, said = set(name_words(own.name)), set(name_words(name))
    return bool(ours) and (ours == said or (len(ours) > 1 and ours < said))


@cache
def client_words() -> Words:
    listed = yaml.safe_load(Path(__file__).with_name("client_words.yaml").read_bytes())
    listed |= {f"label_{name}": phrases for name, phrases in listed.pop("labels").items()}
    listed = {name: phrases.split(", ") for name, phrases in listed.items()}
    listed["request"] += listed["verbs"]
    lists = {name: [*phrases, *map(without_marks, phrases)] for name, phrases in listed.items()}
    lists["marked_request"] = listed["request"] + listed["client"]
    # Countries keep their marks, since "Mỹ" without them is "my".
    countries = (Locale(language).territories for language in ("en", "vi", "th"))
    lists["countries"] = listed["countries"] + [
        re.escape(name).replace("\\ ", " ")
        for each in countries
        for code, name in each.items()
        if code.isalpha()
    ]
    return Words(lists)
