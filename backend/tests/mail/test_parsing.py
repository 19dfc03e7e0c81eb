import struct
import zipfile
from contextlib import suppress
from email.message import EmailMessage
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from brain_contracts.messages import BrainError
from vinmake.mail.attachments import MOST_UNPACKED_MB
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


HEAD = b"From: a@b.example\nSubject: RFQ\n"
NESTED = b"Content-Type: multipart/mixed; boundary=b%d\n\n--b%d\n"


@pytest.mark.parametrize(
    ("rest", "code"),
    [
        (NESTED % (0, 0) + b"\nwords\n--b0\n" * 50_000, "mail.too_many_parts"),
        (b"X-Note: a\n" * 10_000, "mail.too_many_headers"),
        (b'Content-Type: text/plain; a="' + b";" * 100_000, "mail.too_many_headers"),
        (b"".join(NESTED % (level, level) for level in range(2000)), "mail.too_intricate"),
    ],
    ids=["parts", "headers", "parameters", "nesting"],
)
def test_a_mail_past_a_limit_of_structure_is_refused(rest, code):
    with pytest.raises(BrainError) as refusal:
        parse_mail(HEAD + rest)
    assert refusal.value.message.code == code


def test_attached_mails_share_one_limit_of_parts():
    inner = HEAD + NESTED % (0, 0) + b"\nwords\n--b0\n" * 600 + b"\n--b0--"
    mail = read(letter(files=[("one.eml", inner), ("two.eml", inner)]))
    assert [problem.code for problem in mail.problems] == ["mail.too_many_parts"]


def test_a_zip_bomb_is_not_unpacked():
    buffer = BytesIO()
    with (
        zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("zeros", "w") as member,
    ):
        for _ in range(MOST_UNPACKED_MB + 1):
            member.write(bytes(2**20))
    mail = read(letter(files=[("bomb.zip", buffer.getvalue())]))
    assert [problem.code for problem in mail.problems] == ["mail.zip_too_large"]


def test_a_nul_in_a_headers_name_does_not_end_the_headers():
    mail = parse_mail(b"X-\0Note: a\nFrom: a@b.ex\0ample\nSubject: R\0FQ\n\n5\x0000 pcs").mail
    assert (mail.sender.address, mail.subject, mail.text) == ("a@b.example", "RFQ", "500 pcs")


def test_html_nested_too_deeply_says_that_words_are_missing():
    mail = read(letter("<p>Hello</p>" + "<div>\n" * 5000 + "500 pcs", subtype="html"))
    assert (mail.text, [problem.code for problem in mail.problems]) == ("Hello", ["mail.html_too_deep"])


def test_untidy_html_is_no_problem():
    assert read(letter("<o:p>A & B</b></i><p><td>&odd;</html>more", subtype="html")).problems == []


def winmail(*attributes):
    """Each attribute is its level, its type with its name, and its bytes."""
    code_page = (1, 0x69007, struct.pack("<II", 1252, 0))
    return bytes.fromhex("789f3e220100") + b"".join(
        struct.pack("<BII", level, name, len(value)) + value + b"\0\0"
        for level, name, value in (code_page, *attributes)
    )


def test_a_bare_winmail_is_read_as_a_mail():
    mail = parse_mail(
        winmail(
            (1, 0x18004, b"Vests\0"),
            (1, 0x38005, struct.pack("<7H", 2026, 3, 10, 9, 0, 0, 2)),
            (1, 0x2800C, b"300 vests\0"),
            (2, 0x69002, bytes(14)),
            (2, 0x18010, b"chart.bin\0"),
            (2, 0x6800F, b"\xffchart"),
        )
    ).mail
    assert (mail.subject, mail.text, mail.sent_at.day) == ("Vests", "300 vests", 10)
    assert [file.name for file in mail.attachments] == ["chart.bin"]


def test_a_winmail_with_only_rich_text_says_so():
    rich_text = struct.pack("<IHHII", 1, 0x0102, 0x1009, 1, 4) + b"LZFu"
    assert parse_mail(winmail((1, 0x69003, rich_text))).mail.problems[0].code == "mail.rich_text"


def test_a_damaged_bare_winmail_is_refused_as_damaged():
    with pytest.raises(BrainError) as refusal:
        parse_mail(winmail((2, 0x6800F, b"no attachment was begun")))
    assert refusal.value.message.code == "mail.attachment_damaged"


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r", b"  \r\n"])
def test_quoted_printable_text_survives_any_line_end(line_end):
    head = HEAD + b"Content-Transfer-Encoding: quoted-printable \n\n"
    assert parse_mail(head + b"=C2=A39.=" + line_end + b"50 each").mail.text == "£9.50 each"


def test_an_xls_excerpt_spells_its_dates_and_leaves_out_hidden_sheets():
    content = Path(__file__).with_name("line-list.xls").read_bytes()

    [excerpt] = read(letter(files=[("list.xls", content)])).excerpts.values()

    assert excerpt == "Style | Qty | ETD\nK-20 | 900 | 2027-03-15"
