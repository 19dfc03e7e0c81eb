import zipfile
from contextlib import suppress
from email.message import EmailMessage
from io import BytesIO

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from brain_contracts.messages import BrainError
from vinmake.mail.parsing import LARGEST_MAIL_MB, parse_mail

OWN = "factory.example"


def letter(
    body="Please quote.", sender="Ines <Ines@Buyer.example>", subject="RFQ", subtype="plain", files=()
):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, f"mai@{OWN}", subject
    message["Date"] = "Tue, 10 Mar 2026 09:00:00 +0700"
    message.set_content(body, subtype=subtype)
    for name, content in files:
        message.add_attachment(content, "application", "octet-stream", filename=name)
    return message


def read(message):
    return parse_mail(bytes(message), OWN).mail


def zipped(files):
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def picture(width, height):
    buffer = BytesIO()
    Image.new("RGB", (width, height)).save(buffer, "PNG")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("raw", "code"),
    [
        (b" \r\n", "mail.empty"),
        (b"%PDF-1.7\n", "mail.not_a_mail"),
        ("From: a@b".encode("utf-16"), "mail.saved_as_utf16"),
    ],
)
def test_what_is_no_mail_is_refused_with_the_cause(raw, code):
    with pytest.raises(BrainError) as refusal:
        parse_mail(raw)
    assert refusal.value.message.code == code


def test_an_oversized_mail_is_refused():
    with pytest.raises(BrainError) as refusal:
        parse_mail(bytes(LARGEST_MAIL_MB * 2**20 + 1))
    assert refusal.value.message.code == "mail.too_large"


def test_an_old_thai_character_set_is_read_and_nul_is_dropped():
    head = (
        b"From: a@b.example\nSubject: =?utf-8?q?one=0D=0ABcc:_two?=\n"
        b"Content-Type: text/plain; charset=windows-874\n\n"
    )
    mail = parse_mail(head + "ขอ\0ราคา".encode("cp874")).mail
    assert (mail.text, mail.subject) == ("ขอราคา", "one Bcc: two")


def test_html_keeps_rows_and_loses_scripts_struck_words_and_quotes():
    body = (
        "<script>run()</script><p><s>900</s> 700 pcs</p><table><tr><td rowspan=2>A-10</td><td>Red</td></tr>"
        "<tr><td>Blue</td></tr></table><blockquote type='cite'>old words</blockquote>"
    )
    assert read(letter(body, subtype="html")).text.replace("\n\n", "\n") == "700 pcs\nA-10 | Red\n| Blue"


@pytest.mark.parametrize(
    "history",
    [
        "On Mon, 9 Mar 2026 at 10:00, Mai <\nmai@factory.example> wrote:\n> old",
        "Vào Th 2, 9 thg 3, 2026 lúc 10:00 Mai <mai@factory.example> đã viết:\nold",
        "____\nVon: Mai <mai@factory.example>\nGesendet: Montag 10:00\nBetreff: Preis\n\nold",
    ],
)
def test_quoted_history_is_not_new_text(history):
    mail = read(letter(f"New words\n\n{history}"))
    assert mail.text == "New words"
    assert mail.full_text.endswith("old")


FORWARD = (
    "Yours.\n\n--- Forwarded message ---\nFrom: Ola <ola@shop.example>\n"
    "Date: 6 March 2026 at 08:15\nSubject: Vests\n\n300 vests"
)


def test_a_colleagues_inline_forward_is_the_buyers_mail():
    mail = read(letter(FORWARD, sender=f"zean@{OWN}", subject="Fwd: Vests"))
    assert (mail.sender.address, mail.forwarded_by.address) == ("ola@shop.example", f"zean@{OWN}")
    assert (mail.subject, mail.text, mail.sent_at.day) == ("Vests", "300 vests", 6)


def test_an_agent_who_forwards_stays_the_sender():
    mail = read(letter(FORWARD, subject="Fwd: Vests"))
    assert (mail.sender.address, mail.text) == ("ines@buyer.example", "Yours.\n\n300 vests")


def test_an_attached_forward_gives_the_buyers_thread_and_files():
    original = letter(files=[("notes.bin", b"notes")])
    original["Message-ID"], original["References"] = "<2@buyer.example>", "<1@buyer.example>"
    forward = letter("See this", sender=f"zean@{OWN}")
    forward.add_attachment(original)
    mail = read(forward)
    assert (mail.message_id, mail.references) == ("<2@buyer.example>", ["<1@buyer.example>"])
    assert [file.name for file in mail.attachments] == ["notes.bin"]


def test_zips_are_unpacked_and_a_broken_one_loses_nothing_else():
    good = zipped({"a/inner.zip": zipped({"chart.bin": b"chart"}), "__MACOSX/._x": b"junk"})
    parsed = parse_mail(bytes(letter(files=[("bad.zip", good[:40]), ("good.zip", good)])))
    assert [parsed.contents[file.sha256] for file in parsed.mail.attachments] == [good[:40], b"chart"]
    assert [problem.code for problem in parsed.mail.problems] == ["mail.attachment_damaged"]


def test_zips_nested_past_the_limit_are_reported():
    content = b"core"
    for _ in range(7):
        content = zipped({"next.zip": content})
    assert read(letter(files=[("deep.zip", content)])).problems[0].code == "mail.nested_too_deep"


def test_a_pasted_sketch_is_kept_and_a_signature_logo_is_not():
    message = letter("<p>Hi</p>", subtype="html")
    for name, size in (("image001.png", (180, 50)), ("image002.png", (600, 800))):
        message.add_related(
            picture(*size), "image", "png", cid=f"<{name}>", filename=name, disposition="inline"
        )
    assert [file.name for file in read(message).attachments] == ["image002.png"]


def test_a_mislabelled_workbook_gives_its_rows():
    workbook, buffer = openpyxl.Workbook(), BytesIO()
    workbook.active.append(["K-20", 900, 1.125])
    workbook.save(buffer)
    assert list(read(letter(files=[("list.dat", buffer.getvalue())])).excerpts.values()) == [
        "K-20 | 900 | 1.1250"
    ]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.integers(0, 900), st.binary(max_size=12))
def test_damage_anywhere_gives_storable_text_or_a_refusal(position, noise):
    message = letter("<p>Giá</p>", subject="Báo giá", subtype="html", files=[("ă.zip", zipped({"a": b"a"}))])
    message.set_boundary("edge")
    raw = bytes(message)
    with suppress(BrainError):
        assert "\\u0000" not in parse_mail(raw[:position] + noise + raw[position:]).mail.model_dump_json()


def test_an_answer_below_a_flowed_quote_is_new_text():
    head = b"From: a@b.example\nContent-Type: text/plain; format=flowed\n\n"
    assert parse_mail(head + b"> How many? \nMake it \n800 pcs").mail.text == "Make it 800 pcs"
