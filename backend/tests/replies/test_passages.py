import pytest

from tests.quotations import item, quotation
from vinmake.replies.passages import Passages, objections, tidy

OUTSIDERS = ["Southgate Apparel Ltd", "Next", "Northwind Outfitters Asia", "Dệt Phong Phú"]


def objection(text, language="en", **fields):
    passages = Passages(opening=tidy(text), closing="…")
    found = next(objections(passages, quotation(**fields), language, OUTSIDERS), None)
    return found and found.args.get("matter", found.code.removeprefix("reply.model_"))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "en",
            "Thank you for NW-4120. Quotation Q-2026-0277 for Northwind Outfitters is attached:",
        ),
        ("en", "Feel free to ask anything, and we will move to the next step."),
        ("en", "The price for 600 pcs is USD 26.21, with a lead time of 75 days."),
        ("vi", "Cảm ơn Quý khách đã quan tâm. Chúng tôi xin gửi báo giá Q-2026-0277 cho mã NW-4120:"),
        ("th", "ขอบคุณที่สอบถามเข้ามา ขอส่งใบเสนอราคา Q-2026-0277 ตามเอกสารแนบ"),
    ],
)
def test_ordinary_prose_and_the_quotations_own_figures_pass(language, text):
    assert objection(text, language) is None


@pytest.mark.parametrize(
    ("text", "matter"),
    [
        ("The price is USD 26.12.", "figure"),
        ("The price is USD ２６.１２.", "figure"),
        ("It is valid until 24 March 2027.", "figure"),
        ("We can do it for twenty dollars.", "figure"),
        ("Allow three weeks.", "figure"),
        ("Call +44 20 7946 0958.", "figure"),
        ("See pay-here.example/now", "address"),
        ("I have copied my colleague.", "address"),
        ("Our IBAN has changed.", "bank"),
        ("There is a dis\u200bcount for you.", "discount"),
        ("Samples are free of charge.", "discount"),
        ("Chúng tôi giảm giá cho Quý khách.", "discount"),
        ("เรามีส่วนลดให้ท่าน", "discount"),
        ("We’ll deliver before your launch.", "promise"),
        ("Our margin is thin.", "inside"),
        ("We also sew for Southgate.", "inside"),
        ("We also sew for Next.", "inside"),
        ("Vải của Dệt Phong Phú.", "inside"),
        (" ", "unusable"),
        ("Thank you. " * 200, "unusable"),
    ],
    ids=lambda value: value[:30],
)
def test_what_the_quotation_does_not_hold_is_objected_to(text, matter):
    assert objection(text) == matter


def test_a_word_inside_one_of_the_quotations_names_is_no_commitment():
    text = "Here is our offer for the Bank holiday tee."
    assert (objection(text), objection(text, items=[item(description="Bank holiday tee")])) == ("bank", None)
