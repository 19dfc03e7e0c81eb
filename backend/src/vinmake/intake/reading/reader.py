"""Reads what a mail asks for."""

import re
from collections.abc import Collection

from brain_contracts.mail import Mail, MailReading, StyleRequest
from brain_contracts.messages import say


def read_request(
    mail: Mail,
    *,
    own_domain: str | None,
    known_refs: Collection[str] = (),
    from_client: bool = False,
    as_rfq: bool = False,
) -> MailReading:
    text = f"{mail.subject}\n{mail.text}"
    if not as_rfq and (mail.automatic or (mail.sender and mail.sender.domain == own_domain)):
        return MailReading(kind="spam" if mail.automatic else "internal", confidence=0.8)
    ref = re.search(r"\b[A-Z][A-Z0-9/-]*\d\d[A-Z0-9/-]*\b", text)
    quantities = sorted({int(n.replace(",", "")) for n in re.findall(r"([1-9][\d,]{1,7}) ?(?:pcs|units)", text)})
    style = StyleRequest(style_ref=ref[0] if ref else None, quantities=quantities, text=text)
    questions = [] if quantities else [say("mail.no_quantity", style_ref=style.style_ref or "")]
    return MailReading(kind="rfq", confidence=0.5, styles=[style], questions=questions)
