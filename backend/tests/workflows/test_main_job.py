from decimal import ROUND_CEILING, Decimal
from email import message_from_bytes, policy

from tests.mails import pdf_text, rfq_mail


def test_a_mail_becomes_a_quotation_and_a_threaded_reply_in_an_empty_home(factory):
    bom = factory.card_at(
        "bom", rfq_mail(Message_ID="<ask@northfield.example>", References="<first@x.example>")
    )
    guesses = [line["id"] for line in bom["draft"]["bom"]["lines"] if line["origin"] == "template"]
    factory.mai.decide(factory.mai.edit(bom, "drop", ids=guesses))
    cost = factory.zean.edit(factory.zean.card("cost"), "set_figures", sewing_minutes="20")
    for line in cost["draft"]["lines"]:
        cost = factory.zean.edit(cost, "set_line", id=line["id"], waste="0.05")
    factory.approve("cost", "quotation", "reply")

    materials = (Decimal("1.5") * 4 + 11 * Decimal("0.01")) * Decimal("1.05")
    unit_cost = materials * Decimal("1.02") + 20 * Decimal("0.05") / Decimal("0.5") + Decimal(300) / 1000
    price = (unit_cost / Decimal("0.8")).quantize(Decimal("0.01"), ROUND_CEILING)
    assert price == Decimal("11.06")
    rfq = factory.rfq()
    [revision] = rfq["revisions"]
    [tier] = revision["quotation"]["items"][0]["tiers"]
    assert (tier["quantity"], tier["unit_price"], tier["total"]) == (1000, "11.06", "11060.00")
    assert (rfq["stage"], revision["reply"]["delivery"]) == ("to_send", "not_sent")

    eml = factory.mai.http.get(f"/revisions/{revision['id']}/reply.eml").content
    reply = message_from_bytes(eml, policy=policy.default)
    assert reply["To"] == "Anna Berg <anna@northfield.example>"
    assert reply["Subject"] == "Re: RFQ for spring"
    assert reply["In-Reply-To"] == "<ask@northfield.example>"
    assert reply["References"].split() == ["<first@x.example>", "<ask@northfield.example>"]
    assert "11.06" in reply.get_body().get_content()
    [attached] = reply.iter_attachments()
    assert attached.get_content() == factory.mai.download(revision["pdf"])
    text = pdf_text(attached.get_content())
    assert all(words in text for words in ("NF-2041", "11.06", "11,060.00", "Da Nang", "Northfield"))

    assert factory.mai.post(f"/revisions/{revision['id']}/sent")["stage"] == "quoted"
    assert factory.zean.waiting() == []
