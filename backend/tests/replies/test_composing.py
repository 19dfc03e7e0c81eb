import pytest

from brain_contracts.messages import say
from brain_contracts.quotation import UnquotedItem
from tests.quotations import item, quotation, two_styles
from vinmake.replies.composing import compose_body, reply_subject

LANGUAGES = ["en", "vi", "th"]
TONES = ["formal", "casual", "urgent"]


def body_of(quoted=None, **fields):
    usual = {"language": "en", "tone": "formal", "buyer_name": "Imogen Hale", "signer": "Mai", "answers": []}
    return compose_body(quoted or two_styles(), **usual | fields)


@pytest.mark.parametrize("tone", TONES)
@pytest.mark.parametrize(
    ("language", "facts"),
    [
        ("en", ["1,200 pcs: USD 24.85", "USD 9.47", "75 days", "24 January 2027"]),
        ("vi", ["1.200 chiếc: 24,85 USD", "9,47 USD", "75 ngày", "24 tháng 1 năm 2027"]),
        ("th", ["1,200 ตัว: ตัวละ 24.85 USD", "9.47 USD", "75 วัน", "24 มกราคม พ.ศ. 2570"]),
    ],
)
def test_every_template_gives_the_quotations_facts(language, facts, tone):
    body = body_of(language=language, tone=tone).replace("\u00a0", " ")
    for fact in [*facts, "Imogen", "Q-2026-0277", "NW-4120", "NW-5310", "FOB Ho Chi Minh City"]:
        assert fact in body
    assert body.endswith("\nMai\nSong Lam Garments\n")


def test_each_language_and_tone_has_its_own_words():
    assert len({body_of(language=language, tone=tone) for language in LANGUAGES for tone in TONES}) == 9


@pytest.mark.parametrize(
    ("name", "language", "tone", "greeting"),
    [
        ("HALE, Imogen", "en", "formal", "Dear Imogen Hale,"),
        ("HALE, Imogen", "en", "casual", "Hi Imogen,"),
        ("Dr. Imogen Hale", "en", "formal", "Dear Dr Hale,"),
        ("Mr Hale", "en", "casual", "Hi Mr Hale,"),
        ("Imogen Hale (Northwind)", "en", "casual", "Hi Imogen,"),
        ("Imogen Hale | Northwind Apparel", "en", "casual", "Hi Imogen,"),
        ("Imogen Hale, Sourcing", "en", "formal", "Dear Imogen Hale,"),
        ("Sourcing Team", "en", "formal", "Dear Sir or Madam,"),
        ("imogen@northwind.example", "en", "casual", "Hello,"),
        ("", "en", "urgent", "Hello,"),
        ("Nguyen Van Minh", "en", "casual", "Hi Minh,"),
        ("Mai Nguyen", "en", "casual", "Hi Mai,"),
        ("Anh Nguyen", "en", "casual", "Hi Anh,"),
        ("Ms. Trần Thu Hà", "en", "formal", "Dear Ms Hà,"),
        ("Đỗ Thị Hạnh Nguyên", "vi", "casual", "Chào anh/chị Nguyên,"),
        ("Lê Hoa", "vi", "casual", "Chào anh/chị Hoa,"),
        ("Chị Lan", "vi", "casual", "Chào chị Lan,"),
        ("Trần Văn Minh", "vi", "formal", "Kính gửi Anh/Chị Trần Văn Minh,"),
        ("Phòng Thu mua", "vi", "formal", "Kính gửi Quý công ty,"),
        ("ปวีณา ศรีวรากุล", "th", "casual", "สวัสดี คุณปวีณา"),
        ("คุณปวีณา", "th", "formal", "เรียน คุณปวีณา"),
        ("น.ส.ปวีณา ศรีวรากุล", "th", "formal", "เรียน คุณปวีณา ศรีวรากุล"),
        ("Ploy", "th", "urgent", "เรียน คุณ Ploy"),
        ("ฝ่ายจัดซื้อ", "th", "formal", "เรียน ท่านผู้เกี่ยวข้อง"),
    ],
)
def test_it_greets_as_a_person_would(name, language, tone, greeting):
    assert body_of(buyer_name=name, language=language, tone=tone).splitlines()[0] == greeting


def test_it_says_what_is_revised_indicative_declined_or_to_follow():
    quoted = quotation(
        revision=2,
        items=[item(assumptions=[say("quotation_pdf.indicative")])],
        unquoted=[
            UnquotedItem(style_ref="NW-9001", description="Leather cap", reason="declined"),
            UnquotedItem(style_ref=None, description="Rain poncho", reason="to_follow"),
        ],
    )
    body = body_of(quoted)
    assert "revision 2" in body
    assert "NW-4120 – Quilted bomber jacket (indicative)" in body
    assert "unable to offer the following:\n- NW-9001 – Leather cap" in body
    assert "sent separately:\n- Rain poncho" in body
    assert not any(word in body_of() for word in ["revision", "indicative", "unable", "separately", "VAT"])


def test_answers_follow_their_questions_and_blank_ones_are_left_out():
    body = body_of(answers=[("Is the zip {{ YKK }} & <metal>?", "Yes."), ("Any swatches?", " ")], signer="")
    assert "> Is the zip {{ YKK }} & <metal>?\nYes.\n" in body
    assert "swatches" not in body
    assert body.endswith("Kind regards,\nSong Lam Garments\n")


@pytest.mark.parametrize(
    ("subject", "reply"),
    [
        ("RFQ: NW-4120", "Re: RFQ: NW-4120"),
        ("RE: Fwd: re:RFQ\r\n NW-4120", "Re: RFQ NW-4120"),
        ("ตอบกลับ: ขอราคา", "Re: ขอราคา"),
        ("Repeat order", "Re: Repeat order"),
        ("", "Quotation Q-2026-0277 from Song Lam Garments"),
    ],
)
def test_the_subject_keeps_the_thread_with_one_re(subject, reply):
    assert reply_subject(subject, quotation(), "en") == reply
