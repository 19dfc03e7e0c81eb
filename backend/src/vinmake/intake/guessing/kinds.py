"""A second opinion on what a mail is, where the rules are unsure."""

from pydantic import BaseModel

from brain_contracts.mail import Mail, MailKind, MailReading
from brain_contracts.messages import say
from vinmake.intake.guessing.evidence import LONGEST_SHOWN, Evidence, prompt
from vinmake.intake.reading.kinds import Verdict
from vinmake.llm.door import Ask

SURE = 0.8
# A model's own figure means little, and a mail could dictate it. These show as "likely" and as "a guess".
_BOTH_AGREE, _MODEL_ALONE = 0.75, 0.5


class MailVerdict(BaseModel):
    kind: MailKind
    quote: str


def second_opinion(ask: Ask, mail: Mail, ruled: MailReading, own_domain: str) -> Verdict | None:
    """None leaves the rules' verdict as it is."""
    if ruled.confidence >= SURE:
        return None
    given = {
        "factory_domain": own_domain,
        "from": mail.sender,
        "subject": mail.subject[:LONGEST_SHOWN],
        "attachments": [file.name for file in mail.attachments[:20]],
        "text": mail.text[:LONGEST_SHOWN],
    }
    answer = ask(prompt("classify-mail"), MailVerdict, given, max_tokens=400)
    written = answer and Evidence(mail.subject, mail.text).quoted(answer.quote)
    if not answer or not written:
        return None
    guess = say("guess.kind", kind=answer.kind, written=written)
    if answer.kind == ruled.kind:
        return Verdict(ruled.kind, max(ruled.confidence, _BOTH_AGREE), [*ruled.reasons, guess])
    if ruled.kind == "supplier":
        # Any other kind would show its prices to all staff, which only the manager may decide.
        return Verdict(ruled.kind, ruled.confidence, [*ruled.reasons, guess, say("guess.stays_with_manager")])
    return Verdict(answer.kind, _MODEL_ALONE, [guess, say("guess.rules_differ", kind=ruled.kind)])
