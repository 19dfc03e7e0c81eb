"""Who a reply should go to, and which of them a person must confirm first."""

from collections.abc import Collection, Iterable

from anyascii import anyascii
from rapidfuzz.distance import DamerauLevenshtein

from brain_contracts.mail import Address, Mail
from brain_contracts.messages import Message, say
from vinmake.mail.senders import is_free_mail
from vinmake.replies.words import word_lists

_WORDS = word_lists("addresses")
_READ_ALIKE = {"rn": "m", "vv": "w", "0": "o", "1": "l", "i": "l", "-": ""}
# Between short names, one letter is a real difference.
_LETTERS_PER_SLIP = 5
_MOST_SLIPS = 2


def propose_recipients(mail: Mail, own_domain: str) -> tuple[list[Address], list[Address]]:
    """To and Cc as "reply to all" gives them, without ourselves. Colleagues who were copied stay copied."""
    senders = [mail.sender] if mail.sender else []
    to = _readers(_outsiders(mail.reply_to, own_domain)) or _readers(_outsiders(senders, own_domain))
    others = _readers([*_outsiders([*senders, *mail.to], own_domain), *mail.cc])
    addressed = {recipient.address for recipient in to}
    return to, [other for other in others if other.address not in addressed]


def doubt(
    address: Address,
    *,
    mail: Mail,
    contacts: Collection[str],
    client_domains: Collection[str],
    own_domain: str,
    supplier_domains: Collection[str],
) -> Message | None:
    """The most specific reason to have this recipient confirmed; None for a contact or a colleague."""
    written = address.address.lower()
    domain = address.domain.lower()
    is_colleague = _belongs_to(domain, [own_domain])
    if mail.authentication_failed and _is_vouched_for_by(mail, written, is_colleague):
        return say("replies.authentication_failed", address=written)
    if is_colleague or written in {contact.lower() for contact in contacts}:
        return None
    if imitated := _imitated(written, contacts, [*client_domains, own_domain]):
        return say("replies.look_alike", address=written, known=imitated)
    if mail.sender and written != mail.sender.address and _is_among(written, mail.reply_to):
        return say("replies.reply_to_differs", address=written, sender=mail.sender.address)
    if _belongs_to(domain, supplier_domains):
        return say("replies.supplier_address", address=written)
    if is_free_mail(domain):
        return say("replies.personal_address", address=written)
    if client_domains and not _belongs_to(domain, client_domains):
        return say("replies.outside_client", address=written)
    return say("replies.new_contact", address=written)


def _outsiders(addresses: list[Address], own_domain: str) -> list[Address]:
    return [address for address in addresses if not _belongs_to(address.domain, [own_domain])]


def _readers(addresses: list[Address]) -> list[Address]:
    """Each address once, and none that nobody reads."""
    readers: dict[str, Address] = {}
    for address in addresses:
        if address.address.partition("@")[0] not in _WORDS["unattended"]:
            readers.setdefault(address.address, address)
    return list(readers.values())


def _is_among(address: str, addresses: Iterable[Address | None]) -> bool:
    return any(other and other.address == address for other in addresses)


def _is_vouched_for_by(mail: Mail, address: str, is_colleague: bool) -> bool:
    copied = [] if is_colleague else [*mail.to, *mail.cc]
    return _is_among(address, [mail.sender, *mail.reply_to, *copied])


def _belongs_to(domain: str, domains: Iterable[str]) -> bool:
    """A public mail service is nobody's domain, even if it was recorded as one."""
    if is_free_mail(domain):
        return False
    return any(known and f".{domain}".endswith(f".{known.lower()}") for known in domains)


def _imitated(address: str, contacts: Collection[str], domains: list[str]) -> str | None:
    """The known domain, or the contact at a public mail service, that this address could be mistaken for."""
    mailbox, _, domain = address.rpartition("@")
    known = {contact.lower(): contact.lower().rpartition("@") for contact in sorted(contacts)}
    if is_free_mail(domain):
        return next(
            (contact for contact, parts in known.items() if _alike(mailbox, parts[0], domain, parts[2])), None
        )
    known_domains = sorted({*map(str.lower, domains), *(parts[2] for parts in known.values())} - {""})
    if _belongs_to(domain, known_domains):
        return None
    return next((known for known in known_domains if _domain_resembles(domain, known)), None)


def _alike(mailbox: str, known_mailbox: str, domain: str, known_domain: str) -> bool:
    return domain == known_domain and _is_slip_of(_as_read(mailbox), _as_read(known_mailbox))


def _domain_resembles(domain: str, known: str) -> bool:
    """A slip in the name, the name under another ending, or the name with a word added."""
    name = _as_read(known.partition(".")[0])
    labels = [_as_read(label) for label in domain.split(".")[:-1]]
    is_distinctive = len(name) > _LETTERS_PER_SLIP
    return any(_is_slip_of(label, name) or (is_distinctive and name in label) for label in labels)


def _is_slip_of(name: str, known: str) -> bool:
    return DamerauLevenshtein.distance(name, known) <= min(len(known) // _LETTERS_PER_SLIP, _MOST_SLIPS)


def _as_read(name: str) -> str:
    if name.startswith("xn--"):
        name = name.removeprefix("xn--").encode().decode("punycode", errors="ignore")
    name = anyascii(name).lower()
    for written, read in _READ_ALIKE.items():
        name = name.replace(written, read)
    return name
