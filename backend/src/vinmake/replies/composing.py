"""The reply's words. Every figure in them comes from the quotation, written as the PDF writes it."""

import re
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from brain_contracts.messages import Language, say
from brain_contracts.quotation import BuyerQuotation, QuotedItem, UnquotedItem
from vinmake.replies.names import addressee
from vinmake.replies.passages import Passages
from vinmake.replies.tone import Tone
from vinmake.wording import formats, render

# A reply is plain text, so nothing is escaped.
_TEMPLATES = Environment(
    loader=PackageLoader(__package__), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_THREAD_PREFIXES = re.compile(
    r"^(?:(?:re|fwd?|aw|wg|sv|tr|rv|trả lời|chuyển tiếp|ตอบกลับ|ตอบ|ส่งต่อ|回复|答复|转发)"
    r"\s*(?:\[\d+\])?\s*[:：]\s*)+",
    re.IGNORECASE,
)


def compose_body(
    quotation: BuyerQuotation,
    *,
    language: Language,
    tone: Tone,
    buyer_name: str,
    signer: str,
    answers: list[tuple[str, str]],
    passages: Passages | None = None,
) -> str:
    """`answers` pairs each of the buyer's questions with its answer; one left blank is left out."""
    body = _TEMPLATES.get_template(f"{language}/{tone}.txt").render(
        quotation=quotation,
        passages=passages,
        buyer=addressee(buyer_name),
        signer=_one_line(signer),
        company=_one_line(quotation.seller.name),
        revised=quotation.revision > 1,
        declined=[_style_name(item) for item in quotation.unquoted if item.reason == "declined"],
        to_follow=[_style_name(item) for item in quotation.unquoted if item.reason == "to_follow"],
        answers=[(_one_line(question), answer.strip()) for question, answer in answers if answer.strip()],
        delivery=formats.format_delivery(quotation),
        payment=_one_line(formats.format_payment(quotation, language)),
        lead_time=formats.format_lead_time(quotation, language),
        valid_until=formats.format_date(quotation.valid_until, language),
        style_name=_style_name,
        money=partial(formats.format_money, currency=quotation.currency, language=language),
        count=partial(formats.format_quantity, language=language),
        share=partial(formats.format_share, language=language),
    )
    return re.sub(r"\n{3,}", "\n\n", body).strip() + "\n"


def framed(
    paragraphs: list[str], language: Language, tone: Tone, buyer_name: str, signer: str, company: str
) -> str:
    """Between the greeting and the farewell that a quotation's reply would have."""
    template = _TEMPLATES.get_template(f"{language}/{tone}.txt")
    context = template.new_context({"buyer": addressee(buyer_name)})
    greeting, farewell = (
        "".join(template.blocks[name](context)).strip() for name in ("greeting", "farewell")
    )
    signature = "\n".join(dict.fromkeys(filter(None, [farewell, _one_line(signer), _one_line(company)])))
    return "\n\n".join(filter(None, [greeting, *paragraphs, signature])) + "\n"


def thread_subject(mail_subject: str) -> str:
    """Mail services keep a reply in its thread only if the subject is the same."""
    subject = _THREAD_PREFIXES.sub("", _one_line(mail_subject))
    return subject and f"Re: {subject}"


def reply_subject(mail_subject: str, quotation: BuyerQuotation, language: Language) -> str:
    if subject := thread_subject(mail_subject):
        return subject
    fresh = say("replies.subject", number=quotation.number, company=quotation.seller.name)
    return _one_line(render(fresh, language))


def _style_name(item: QuotedItem | UnquotedItem) -> str:
    names = dict.fromkeys(_one_line(name) for name in (item.style_ref, item.description) if name)
    return " – ".join(names)


def _one_line(text: str) -> str:
    return " ".join(text.split())
