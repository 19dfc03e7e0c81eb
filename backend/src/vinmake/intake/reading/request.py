"""Puts the facts of a mail and its documents together as one request, with what is left to ask."""

from collections.abc import Iterator
from datetime import date

from brain_contracts.mail import BUYER_MATERIALS, DELIVERY_PLACE, PAYMENT_TERMS, Mail, MailReading
from brain_contracts.messages import Message, say
from brain_contracts.provenance import FileRef
from vinmake.intake.reading.deadlines import Deadline, Purpose
from vinmake.intake.reading.facts import Facts, Setting
from vinmake.intake.reading.kinds import is_reply
from vinmake.intake.reading.refs import is_ref_by_itself, ref_key, ref_shape, refs_in_file_names
from vinmake.intake.reading.styles import read_style
from vinmake.intake.reading.terms import find_stated

MOST_STYLES = 200
_STATED = {
    "buyer_materials": BUYER_MATERIALS,
    "payment_terms": PAYMENT_TERMS,
    "delivery_places": DELIVERY_PLACE,
}


def add_request(
    reading: MailReading,
    mail: Mail,
    setting: Setting,
    body: Facts,
    subject: Facts,
    documents: dict[str, Facts],
) -> None:
    refs = _choose_refs(reading, mail, setting, body, subject, documents)
    if len(refs) > MOST_STYLES:
        reading.questions.append(say("mail.too_many_styles", limit=MOST_STYLES))
    # In a reply about a new style, the subject still speaks of the old one.
    is_stale = is_reply(mail, setting.words) and body.refs and not subject.refs.keys() & body.refs.keys()
    written = [body] if is_stale else [body, subject]
    wanted: list[str | None] = [*refs.values()] if refs else [None]
    for ref in wanted[:MOST_STYLES]:
        key = ref_key(ref or "")
        own = [
            facts
            for name, facts in documents.items()
            if key in facts.refs or (not facts.refs and (len(refs) < 2 or key in ref_key(name)))
        ]
        style, questions = read_style(ref, written + own, is_alone=len(refs) < 2, language=setting.language)
        reading.styles.append(style)
        reading.questions += questions
    texts = [*written, *documents.values()]
    _add_terms(reading, texts)
    reading.questions += _stated_terms(texts, reading.named_place)
    reading.quote_by = _deadline(reading, texts, "quote", setting.today)
    reading.ship_by = _deadline(reading, texts, "ship", setting.today)
    reading.questions += _missing_documents(mail, setting, documents)


def _choose_refs(
    reading: MailReading,
    mail: Mail,
    setting: Setting,
    body: Facts,
    subject: Facts,
    documents: dict[str, Facts],
) -> dict[str, str]:
    names = refs_in_file_names((file.name for file in mail.attachments), setting.words)
    named = {ref_key(ref): ref for ref in names if is_ref_by_itself(ref)}
    printed = {key: ref for one in documents.values() for key, ref in one.refs.items()}
    listed = {key: ref for one in documents.values() if one.has_quantity for key, ref in one.refs.items()}
    is_answer = bool(body.refs) and is_reply(mail, setting.words)
    in_subject = {} if is_answer else subject.refs
    # What an answer's subject names was quoted before; the request is for the styles that are new.
    new = {key: ref for key, ref in body.refs.items() if key not in subject.refs}
    in_body = new if is_answer and new else body.refs
    is_only_subject_sure = (
        _has_sure_ref(subject) and not _has_sure_ref(body) and not _are_alike(in_body, in_subject)
    )
    written = (
        in_subject
        if in_body.keys() <= in_subject.keys() or (in_subject and is_only_subject_sure)
        else in_body
    )
    # A covering note's unlabelled code is seldom a style when a line list gives others with their quantities.
    is_stray = not _has_sure_ref(body) and not _are_alike(written, listed)
    # Nor is a code that such a document prints too, but not as a style: it numbers the request.
    if listed and not any(body.passage.just_before("style_labels", one.start) for one in body.mentions):
        printed_text = ref_key(" ".join(mail.excerpts.values())[:100_000])
        is_stray |= all(key in printed_text and key not in printed for key in written)
    if listed and not body.has_quantity and (written.keys() <= listed.keys() or not body.refs or is_stray):
        written = listed
    refs = written or listed or printed or named
    others = {key: ref for key, ref in (named | in_subject | in_body).items() if not _is_among(key, refs)}
    is_confirmed = any(_is_among(key, refs) for key in named)
    doubts = [ref for ref in others.values() if not is_confirmed or _are_alike({"": ref}, refs)]
    if doubts:
        chosen = ", ".join(list(refs.values())[:5])
        reading.questions.append(say("mail.refs_disagree", chosen=chosen, other=", ".join(doubts[:5])))
    if not refs:
        reading.questions.append(say("mail.no_style_ref"))
    return refs


def _has_sure_ref(facts: Facts) -> bool:
    return any(mention.is_sure for mention in facts.mentions)


def _is_among(key: str, refs: dict[str, str]) -> bool:
    """A file's name may add words to a ref, but one more digit makes it another."""
    return any(key.startswith(ref) and not key[len(ref) : len(ref) + 1].isdigit() for ref in refs)


def _are_alike(some: dict[str, str], others: dict[str, str]) -> bool:
    return set(map(ref_shape, some.values())) <= set(map(ref_shape, others.values()))


def _add_terms(reading: MailReading, texts: list[Facts]) -> None:
    terms = next((one.terms for one in texts if one.terms), [])
    incoterms = list(dict.fromkeys(term.incoterm for term in terms))
    if len(incoterms) == 1:
        reading.incoterm = incoterms[0]
        reading.named_place = next((term.place for term in terms if term.place), None)
    elif incoterms:
        reading.questions.append(say("mail.several_incoterms", incoterms=", ".join(incoterms)))
    reading.season = next((one.season for one in texts if one.season), None)
    of_targets = {style.currency for style in reading.styles if style.currency}
    asked = next((one.currency for one in texts if one.currency), None)
    reading.currency = asked or (of_targets.pop() if len(of_targets) == 1 else None)


def _stated_terms(texts: list[Facts], named_place: str | None) -> Iterator[Message]:
    for name, code in _STATED.items():
        sentences = next(filter(None, (find_stated(facts.passage, name) for facts in texts)), [])
        if code == DELIVERY_PLACE and named_place:
            # The incoterm's own place already carries these.
            sentences = [sentence for sentence in sentences if named_place not in sentence]
        if sentences:
            yield say(code, written=" … ".join(sentences))


def _deadline(reading: MailReading, texts: list[Facts], purpose: Purpose, today: date | None) -> date | None:
    for facts in texts:
        found = [deadline for deadline in facts.deadlines if deadline.purpose == purpose]
        # "Friday 15 May" is one date, and the calendar date is the exact one.
        found = [one for one in found if not one.is_relative] or [one for one in found if one.day] or found
        days = {deadline.day for deadline in found}
        if len(days) == 1 and (day := days.pop()) and (today is None or day >= today):
            return day
        if found:
            reading.questions.append(_date_question(purpose, found))
            break
    return None


def _date_question(purpose: Purpose, found: list[Deadline]) -> Message:
    written = ", ".join(list(dict.fromkeys(deadline.written for deadline in found))[:5])
    if purpose == "quote":
        return say("mail.unclear_quote_date", written=written)
    return say("mail.unclear_ship_date", written=written)


def _missing_documents(mail: Mail, setting: Setting, documents: dict[str, Facts]) -> Iterator[Message]:
    if link := setting.words.find("file_sharing", mail.text[:100_000]):
        yield say("mail.linked_files", site=link[0])
    line_lists = {name for name, facts in documents.items() if len(facts.refs) > 1 and facts.has_quantity}
    if not any(_may_be_pack(file, setting) and file.name not in line_lists for file in mail.attachments):
        yield say("mail.no_tech_pack")


def _may_be_pack(file: FileRef, setting: Setting) -> bool:
    if file.kind == "image":
        return setting.words.find("tech_pack", file.name) is not None
    return file.kind in {"pdf", "xlsx", "xls"}
