"""Short mails about a quotation that stands. They name no price, so they need no check against the PDF."""

from brain_contracts.messages import say
from vinmake.cutmake.correspondence import BuyerNote, Purpose
from vinmake.cutmake.records import Rfq
from vinmake.wording.formats import format_date


def note_on_quotation(rfq: Rfq, purpose: Purpose) -> BuyerNote:
    revision = rfq.revisions[-1]
    valid_until = format_date(revision.quotation.valid_until, rfq.request.language)
    points = [
        say("letter.follow_up.style", style=item.spec.label, date=valid_until)
        for item in rfq.items
        if revision in item.revisions and not item.outcome
    ]
    return BuyerNote(request_id=rfq.mail_id, purpose=purpose, points=points, by=rfq.owner)
