from tests.mails import rfq_mail
from tests.reading_aloud import ask


def test_the_pipeline_and_the_summary_follow_a_style_through_its_stages(factory):
    mai = factory.mai

    def standing(words="status of NF-2041"):
        factory.zean.idle()
        return [line.split(" | ")[3:5] for line in ask(mai, "ask-pipeline", words=words)[2:]]

    factory.card_at("intake")
    assert standing() == standing("where are we with Northfield") == [["Intake", "Merchandiser"]]
    factory.approve("intake", "style")
    assert standing("what is stuck") == [["BOM, 7 to settle", "Merchandiser"]]
    factory.approve("bom")
    assert standing("") == [["Cost", "Manager"]]
    factory.approve("cost", "quotation", "reply")
    assert standing("") == [["Approved, not sent", "Merchandiser"]]
    rfq = factory.rfq()
    mai.post(f"/revisions/{rfq['revisions'][0]['id']}/sent")
    assert (standing(""), standing("quotes with no answer")) == ([], [["Quotation sent", "Buyer"]])
    assert mai.start("ask-pipeline", style_ref="NF-2041")["parts"][1]["rows"][0]["rfq_id"] == rfq["id"]

    price = rfq["revisions"][0]["quotation"]["items"][0]["tiers"][0]["unit_price"]
    for_mai, for_zean = (
        ask(desk, "summarize-style", item_id=rfq["items"][0]["id"]) for desk in (mai, factory.zean)
    )
    assert {"Client | Northfield Outfitters Ltd", "Colours | White 1,000", f"1,000 | USD {price}"} <= set(
        for_mai
    )
    assert any(line.startswith("Shell |") and line.endswith("| 1.5 m") for line in for_mai)
    assert for_zean[: len(for_mai)] == for_mai
    assert for_zean[len(for_mai)] == "Quantity | True cost | Margin"
    assert for_zean[-1].endswith("| 20%")

    mai.drop_mail(rfq_mail())
    factory.approve("intake", "style")
    repeat = ask(mai, "summarize-style", item_id=factory.rfq()["items"][0]["id"])
    assert "It has not been quoted yet." in repeat
    assert repeat[-1].startswith("1 |")
    assert f"| 1,000 | USD {price} FOB |" in repeat[-1]
