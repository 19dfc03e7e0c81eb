"""What is stored that answers a question. It draws only on what this correspondent was already sent."""

from brain_contracts.access import STAFF
from brain_contracts.knowledge import Knowledge, Scope, StoredMail
from brain_contracts.mail import Address
from brain_contracts.messages import Language, say
from brain_contracts.quotation import BuyerQuotation
from vinmake.answering.draft import ItemAnswer
from vinmake.knowledge.terms import bare_ref
from vinmake.llm.reranking import local_reranker
from vinmake.mail.senders import is_free_mail
from vinmake.questions.subjects import refs_named
from vinmake.replies.questions import is_question, sentences_of
from vinmake.replies.words import finder, word_lists
from vinmake.wording import formats, render

_MAILS_SEARCHED, _MOST_SENTENCES = 20, 12
# Well above what a question needs, since this goes to a buyer.
_SURE = 3


def quoted_facts(quotation: BuyerQuotation, language: Language) -> dict[str, str]:
    values = {
        "lead_time": formats.format_lead_time(quotation, language),
        "payment_terms": " ".join(formats.format_payment(quotation, language).split()).rstrip("."),
        "validity": formats.format_date(quotation.valid_until, language),
        "delivery_terms": formats.format_delivery(quotation),
    }
    return {
        fact: render(say(f"answering.fact.{fact}", number=quotation.number, value=value), language)
        for fact, value in values.items()
    }


def from_quotation(question: str, quotation: BuyerQuotation, language: Language) -> ItemAnswer | None:
    asked = [fact for fact in word_lists("everyday")["facts"] if finder("everyday", fact).search(question)]
    quoted = {bare_ref(item.style_ref or "") for item in quotation.items} | {bare_ref(quotation.number)}
    is_of_another = any(ref not in quoted for ref in refs_named(question))
    if not asked or is_of_another or finder("everyday", "not_quoted", "samples").search(question):
        return None
    facts = quoted_facts(quotation, language)
    source = say("answering.from_quotation", number=quotation.number, revision=quotation.revision)
    return ItemAnswer(text=" ".join(facts[fact] for fact in asked), origin="quotation", source=source)


def from_earlier_mail(
    question: str, stored: StoredMail, knowledge: Knowledge, own_domain: str
) -> ItemAnswer | None:
    """A sentence that the factory wrote to them before. It may be out of date, so a person confirms it."""
    asker = stored.mail.sender
    if asker is None or stored.mail.authentication_failed:
        return None
    scope = Scope(client_id=stored.client_id) if stored.client_id else Scope(thread_id=stored.thread_id)
    found = knowledge.retrieve(question, scope.model_copy(update={"max_results": _MAILS_SEARCHED}), STAFF)
    mail_ids = dict.fromkeys(each.mail_id for each in found if each.mail_id and each.mail_id != stored.id)
    mails = [knowledge.mail(mail_id, STAFF) for mail_id in mail_ids]
    asked = {*question.lower().split()}
    told = [
        (sentence, each)
        for each in mails
        if _was_sent_to(each, asker, own_domain)
        for sentence in sentences_of(each.mail.text, is_question)
        if not is_question(sentence)
    ]
    told = sorted(told, key=lambda pair: -len(asked & {*pair[0].lower().split()}))[:_MOST_SENTENCES]
    reranker = local_reranker() if told else None
    scores = reranker.score(question, [sentence for sentence, _ in told]) if reranker else []
    if not scores or max(scores) < _SURE:
        return None
    sentence, mail = told[scores.index(max(scores))]
    day = (mail.mail.sent_at or mail.received_at).date()
    source = say("answering.from_mail", subject=mail.mail.subject, date=day)
    return ItemAnswer(text=sentence, origin="earlier_mail", source=source)


def _was_sent_to(stored: StoredMail, asker: Address, own_domain: str) -> bool:
    mail = stored.mail
    if not mail.sender or mail.sender.domain != own_domain or mail.forwarded_by or mail.authentication_failed:
        return False
    return any(
        each.address == asker.address or (each.domain == asker.domain and not is_free_mail(asker.domain))
        for each in mail.to + mail.cc
    )
