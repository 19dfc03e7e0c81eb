"""What kind of mail it is, from the weight of the signs of each kind."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from brain_contracts.mail import Mail, MailKind
from brain_contracts.messages import Message, say
from vinmake.intake.reading.counts import is_bare
from vinmake.intake.reading.facts import Facts
from vinmake.intake.reading.refs import ref_key
from vinmake.intake.reading.roles import find_roles
from vinmake.intake.reading.words import Words
from vinmake.mail.forwards import is_colleague
from vinmake.mail.senders import is_free_mail

# Each further phrase of one list says less than the one before.
_STRONG, _FAIR, _WEAK = (4.5, 3.0, 2.0), (2.5, 2.5, 2.0, 2.0), (1.0, 1.0, 1.0)
_PHRASES: dict[str, tuple[MailKind, tuple[float, ...]]] = {
    "asks_price": ("rfq", (3.0, 0.5)),
    "follows_up": ("followup", _STRONG),
    "hints_follow_up": ("followup", _WEAK),
    "sells": ("supplier", (4.0, 3.0, 2.0)),
    "hints_selling": ("supplier", (1.0, 1.0, 1.5, 1.5)),
    "phishes": ("spam", (6.0, 4.0)),
    "portals": ("spam", (6.0, 4.0)),
    "steals": ("spam", (8.0,)),
    "advertises": ("spam", _FAIR),
    "is_automatic": ("spam", (7.0, 4.0)),
}
# A mail with no sign at all is most likely a buyer's note, and is better filed than dropped.
_PRIORS: dict[MailKind, float] = {"followup": 1.0, "rfq": 0.5, "supplier": 0.0, "spam": 0.0, "internal": -3.0}
_PRICED_MATERIAL = r"(?:\d ?<currencies>? ?(?:/|per |một )|\d[.,]\d\d an? )<material_units>"
_PRICED_SERVICE = r"<services>.{0,80}?(?:<currencies> ?\d|\d ?<currencies>)"
_ANSWERS_ITSELF = r"\W*(?:\[[^\]]*\] ?)?<answers_itself>"
_RISKY_FILE = re.compile(r"\.(?:exe|scr|js|vbs|bat|iso|img|lnk|s?html?)$", re.IGNORECASE)
_HIGHEST_CONFIDENCE = 0.98
_DOUBT = 2.0
_LONGEST_NAME_LINE = 50
_LONGEST_TITLE = 200
_LONGEST_MAILING = 50_000


@dataclass(frozen=True)
class Sign:
    kind: MailKind
    weight: float
    reason: Message


@dataclass(frozen=True)
class Verdict:
    kind: MailKind
    confidence: float
    reasons: list[Message]


def is_reply(mail: Mail, words: Words) -> bool:
    if mail.automatic and not mail.references and words.find("advertises", mail.text[:_LONGEST_MAILING]):
        # A mailing puts "Re:" before its subject to be opened.
        return False
    return words.pattern(r"(?:\[[^\]]*\] ?)?<reply_prefixes> ?[:：]").match(mail.subject) is not None


def classify(
    mail: Mail, text: str, facts: list[Facts], *, own_domain: str | None, from_client: bool
) -> Verdict:
    """`facts` are the body's, then the subject's, then the documents'."""
    words = facts[0].passage.words
    # A reply's subject was written about an earlier mail, perhaps by the factory.
    own_words = text if is_reply(mail, words) else f"{mail.subject}\n{text}"
    own_words = " ".join(own_words.split())
    signs = [
        *_sender_signs(mail, words, own_domain, from_client),
        *_phrase_signs(own_words, words),
        *_trade_signs(text, words),
        *_request_signs(mail, facts),
        *_thread_signs(mail, facts[0]),
        *_first_mail_signs(mail, facts),
        *(
            Sign(kind, weight, say("mail.why_phrase", phrase=phrase[:80]))
            for kind, weight, phrase in find_roles(text, facts[0].passage)
        ),
    ]
    if any(sign.kind == "spam" for sign in signs) and _is_real_request(mail, own_words, facts):
        signs = [sign for sign in signs if sign.kind != "spam"]
    scores = dict(_PRIORS)
    for sign in signs:
        scores[sign.kind] += sign.weight
    kind = max(scores, key=scores.__getitem__)
    confidence = 1 / sum(math.exp((score - scores[kind]) / _DOUBT) for score in scores.values())
    reasons: list[Message] = []
    for sign in sorted(signs, key=lambda sign: -sign.weight):
        if sign.kind == kind and sign.reason not in reasons:
            reasons.append(sign.reason)
    return Verdict(
        kind, round(min(confidence, _HIGHEST_CONFIDENCE), 2), reasons[:5] or [say("mail.why_no_sign")]
    )


def _is_real_request(mail: Mail, text: str, facts: list[Facts]) -> bool:
    """A lost request costs an order, so a footer, a portal's link or a stray word never makes one spam."""
    words = facts[0].passage.words
    if _is_fraud_or_robot(mail, text, words):
        return False
    has_garment = words.find("garments", text) is not None
    has_quantity = any(one.has_quantity for one in facts)
    advertising = {phrase.lower() for phrase in words.pattern("<advertises>").findall(text)}
    pitches = {phrase for phrase in advertising if not words.is_one("mail_footers", phrase)}
    is_bait = words.find("phishes", text) is not None
    asks = words.find("asks_price", text) is not None
    if words.find("portals", text) and not pitches and not is_bait:
        # A portal keeps the styles and the documents behind its login.
        return asks or (has_garment and has_quantity)
    if not asks:
        return False
    has_order = has_quantity or words.find("tech_pack", text) is not None
    has_ref = any(one.refs for one in facts)
    if (mail.automatic and pitches and len(advertising) > 1) or is_bait:
        # A mailing or a fraud may speak of 500 shirts too, but seldom has a style or a real document.
        has_document = any(one.kind in {"pdf", "xlsx", "xls"} for one in mail.attachments)
        is_named = has_ref and (has_garment or words.find("column_ref", text) is not None)
        return has_order and (is_named or (has_garment and has_document))
    return (has_order and (has_garment or has_ref)) or (has_garment and (len(advertising) < 2 or not pitches))


def _is_fraud_or_robot(mail: Mail, text: str, words: Words) -> bool:
    is_suspect = mail.authentication_failed or any(_RISKY_FILE.search(one.name) for one in mail.attachments)
    return bool(
        words.pattern(_ANSWERS_ITSELF).match(mail.subject)
        or (mail.sender and words.is_one("mail_servers", mail.sender.address.partition("@")[0]))
        or words.find("steals", text)
        or (is_suspect and find_bait(text, words))
    )


def find_bait(text: str, words: Words) -> re.Match[str] | None:
    return words.find("phishes", text) or words.find("portals", text)


def _trade_signs(text: str, words: Words) -> Iterator[Sign]:
    closing_lines = "\n".join(line for line in text.splitlines()[1:][-4:] if len(line) < _LONGEST_NAME_LINE)
    if found := words.pattern(r"(?m)\w <supplier_names>(?: <company_forms>|[.,]|$)").search(closing_lines):
        yield Sign("supplier", 2, say("mail.why_trade", domain=found[0][2:].strip(".,")))


def _sender_signs(mail: Mail, words: Words, own_domain: str | None, from_client: bool) -> Iterator[Sign]:
    if words.pattern(_ANSWERS_ITSELF).match(mail.subject):
        yield Sign("spam", 25, say("mail.why_automatic"))
    elif mail.automatic:
        # Buyers' portals, and a sales address that is a mailing list, mark real requests so too.
        yield Sign("spam", 6, say("mail.why_automatic"))
    if risky := next((file for file in mail.attachments if _RISKY_FILE.search(file.name)), None):
        yield Sign("spam", 5, say("mail.why_risky_file", name=risky.name))
    if mail.authentication_failed:
        yield Sign("spam", 4, say("mail.why_forged"))
    if mail.sender is None:
        return
    domain = mail.sender.domain
    if (
        is_colleague(mail.sender, mail, own_domain)
        and not is_free_mail(domain)
        and not mail.authentication_failed
    ):
        yield Sign("internal", 22, say("mail.why_colleague", domain=domain))
    if words.is_one("robots", mail.sender.address.partition("@")[0]):
        yield Sign("spam", 3, say("mail.why_robot", address=mail.sender.address))
    if from_client:
        yield Sign("rfq", 3, say("mail.why_client"))
        yield Sign("followup", 3, say("mail.why_client"))
    elif words.find_inside("supplier_trades", domain):
        yield Sign("supplier", 2, say("mail.why_trade", domain=domain))


def _phrase_signs(text: str, words: Words) -> Iterator[Sign]:
    for name, (kind, weights) in _PHRASES.items():
        phrases = dict.fromkeys(found[0].lower() for found in words.pattern(f"<{name}>").finditer(text))
        for phrase, weight in zip(phrases, weights, strict=False):
            yield Sign(kind, weight, say("mail.why_phrase", phrase=phrase[:80]))
    if words.pattern(_PRICED_MATERIAL).search(text) and not words.find("nominated", text):
        yield Sign("supplier", 3, say("mail.why_material_price"))
    is_buying = words.find("column_target", text) or words.find("asks_price", text)
    if not is_buying and (service := words.pattern(_PRICED_SERVICE).search(text)):
        yield Sign("supplier", 4, say("mail.why_phrase", phrase=service[0][:80]))


def _request_signs(mail: Mail, facts: list[Facts]) -> Iterator[Sign]:
    body = facts[0].passage
    if any(one.has_quantity for one in facts):
        yield Sign("rfq", 1.5, say("mail.why_quantity"))
    if refs := [ref for one in facts for ref in one.refs.values()]:
        yield Sign("rfq", 0.5, say("mail.why_ref", style_ref=refs[0]))
        yield Sign("followup", 0.5, say("mail.why_ref", style_ref=refs[0]))
    if any(one.targets for one in facts) and body.words.find("targets", body.text):
        yield Sign("rfq", 0.5, say("mail.why_target"))
    if any(deadline.purpose == "quote" for deadline in facts[0].deadlines):
        yield Sign("rfq", 0.5, say("mail.why_deadline"))
    for name in ("garments", "tech_pack"):
        if found := body.words.find(name, body.text):
            yield Sign("rfq", 0.75, say("mail.why_phrase", phrase=found[0]))


def _first_mail_signs(mail: Mail, facts: list[Facts]) -> Iterator[Sign]:
    """A mail that opens a thread and sets out an order is a request, whatever its verb."""
    body = facts[0]
    words = body.passage.words
    if is_reply(mail, words):
        return
    for excerpt in mail.excerpts.values():
        if title := words.find("asks_price", "\n".join(excerpt[:_LONGEST_TITLE].splitlines()[:2])):
            yield Sign("rfq", 2, say("mail.why_phrase", phrase=title[0][:80]))
            break
    is_named = any(one.refs for one in facts) or words.find("garments", body.passage.text)
    is_stated = any(one.has_quantity for one in facts)
    if not is_named or not (is_stated or any(is_bare(body.passage, count) for count in body.counts)):
        return
    details = (
        any(one.terms for one in facts),
        any(one.targets for one in facts),
        any(deadline.purpose == "quote" for deadline in body.deadlines),
        any(one.has_quantity for one in facts[2:]),
    )
    yield Sign("rfq", (0.5 if is_stated else 1.5) + 0.5 * sum(details), say("mail.why_quantity"))


def _thread_signs(mail: Mail, body: Facts) -> Iterator[Sign]:
    words, text = body.passage.words, body.passage.text
    asks = words.find("asks_price", text) or body.has_quantity
    if asks and (new := words.find("new_request", text)):
        yield Sign("rfq", 3, say("mail.why_phrase", phrase=new[0]))
    if not is_reply(mail, words):
        return
    history = ref_key(mail.subject + mail.full_text.rpartition(mail.text[-40:] or "\0")[2][:100_000])
    new_refs = [ref for key, ref in body.refs.items() if key not in history]
    has_old_refs = any(re.search(r"\d\d", word) for word in mail.subject.split())
    if new_refs and asks and body.has_quantity:
        yield Sign("rfq", 4 if has_old_refs else 1.5, say("mail.why_new_ref", style_ref=new_refs[0]))
        return
    yield Sign("followup", 5 if has_old_refs else 3.5, say("mail.why_reply"))
    yield Sign("supplier", 4 if has_old_refs else 2.5, say("mail.why_reply"))
    if words.pattern(r"\d[.,]?\d* ?<currencies>? ?/ ?<pieces>").search(text) and not words.find(
        "targets", text
    ):
        yield Sign("supplier", 2, say("mail.why_gives_prices"))
