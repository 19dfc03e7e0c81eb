from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.header import decode_header, make_header
from email.utils import getaddresses

import pytest

from brain_contracts.mail import Address
from brain_contracts.messages import BrainError, TooLargeError
from vinmake.documents.kinds import describe_file
from vinmake.mail.compose import MAX_ATTACHMENT_BYTES, compose_mail

PDF = b"%PDF-1.7\r\n\x00\xff\n"


def attached(name, content=PDF):
    return describe_file(name, content), content


def composed(**fields):
    usual = {
        "sender": Address(address="mai@songlam.example", name="Mai"),
        "to": [Address(address="imogen@northwind.example", name="HALE, Imogen")],
        "cc": [],
        "subject": "Re: RFQ NW-4120",
        "body": "Dear Imogen,\n",
        "in_reply_to": "<second@northwind.example>",
        "references": ["<first@northwind.example>"],
        "attachments": [attached("Q-2026-0277.pdf")],
        "message_id": "<reply@songlam.example>",
        "date": datetime(2026, 12, 25, 9, 30, tzinfo=UTC),
    }
    return compose_mail(**usual | fields)


def opened(**fields):
    return message_from_bytes(composed(**fields), policy=policy.default)


@pytest.mark.parametrize("answered", [[], ["<second@northwind.example>"]])
def test_it_joins_the_thread_and_opens_ready_to_send(answered):
    mail = opened(references=["<first@northwind.example>", *answered])
    assert mail["In-Reply-To"] == "<second@northwind.example>"
    assert mail["References"].split() == ["<first@northwind.example>", "<second@northwind.example>"]
    assert mail["Message-ID"] == "<reply@songlam.example>"
    assert "X-Unsent" not in mail


def test_a_first_mail_has_no_thread_and_no_empty_headers():
    assert not {"In-Reply-To", "References", "Cc"} & set(opened(in_reply_to=None, references=[]))


def test_an_id_longer_than_a_line_is_kept_whole():
    long_id = f"<{'AM0PR04MB' * 10}@eurprd04.prod.example>"
    assert f"In-Reply-To: {long_id}\r\n".encode() in composed(in_reply_to=long_id)


def test_the_same_input_gives_the_same_bytes():
    assert composed() == composed()


def test_vietnamese_and_thai_arrive_as_written_in_a_seven_bit_mail():
    names = [
        "Đỗ Thị Hạnh Nguyên",
        "ปวีณา ศรีวรากุล",
        "NGUYỄN, Thị Hạnh (Phòng Thu mua, Thời trang Lam Vũ)",
        'A "B" C',
    ]
    subject = "Re: ขอใบเสนอราคา เสื้อเบลเซอร์ รุ่น RD-6914 – Đề nghị báo giá áo sơ mi nữ mã LV-2608"
    file_name = "Báo giá ใบเสนอราคาเสื้อเบลเซอร์สตรี Q-2026-0277.pdf"
    fields = {
        "to": [Address(address=f"buyer{n}@lamvu.example", name=name) for n, name in enumerate(names)],
        "subject": subject,
        "body": "Kính gửi chị,\nเรียน คุณปวีณา\n",
        "attachments": [attached(file_name)],
    }
    mail = opened(**fields)
    (attachment,) = mail.iter_attachments()
    assert composed(**fields).isascii()
    assert [each.addr_spec for each in mail["To"].addresses] == [each.address for each in fields["to"]]
    assert [
        str(make_header(decode_header(name))) for name, _ in getaddresses([raw_header(fields, "To")])
    ] == names
    assert mail["Subject"] == subject
    assert mail.get_body().get_content().splitlines() == ["Kính gửi chị,", "เรียน คุณปวีณา"]
    assert (attachment.get_filename(), attachment.get_content_type()) == (file_name, "application/pdf")
    assert attachment.get_content() == PDF


def raw_header(fields, name):
    """The newer parser puts a space between encoded words in a name, where mail programs put none."""
    return message_from_bytes(composed(**fields))[name].replace("\r\n", "")


@pytest.mark.parametrize("line_break", ["\r\n", "\n", "\u2028", "=?utf-8?q?=0D=0A?="])
def test_a_line_break_in_a_value_starts_no_header(line_break):
    text = f"x{line_break}Bcc: other@elsewhere.example"
    mail = opened(
        subject=text,
        to=[Address(address="imogen@northwind.example", name=text)],
        in_reply_to=f"<second@northwind.example>{text}",
        references=[text],
    )
    assert set(mail) == set(opened())
    assert [each.addr_spec for each in mail["To"].addresses] == ["imogen@northwind.example"]


@pytest.mark.parametrize("address", ["imogen", "a@b.example, c@d.example", "a@b.example\nBcc: c@d.example"])
def test_what_is_not_one_address_is_refused(address):
    with pytest.raises(BrainError) as refusal:
        composed(to=[Address(address=address)])
    assert refusal.value.message.code == "replies.bad_address"


def test_attachments_are_limited_together():
    half = attached("half.pdf", bytes(MAX_ATTACHMENT_BYTES // 2 + 1))
    with pytest.raises(TooLargeError):
        composed(attachments=[half, half])
