from html import escape as html
from uuid import UUID

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from brain_contracts.chat import CardLink, Choice, FileLink, Question, Row, Table, Text, verbatim
from brain_contracts.messages import say
from brain_contracts.provenance import FileRef
from vinmake.hosts.deerflow.markdown import Writer, escape
from vinmake.wording import catalogue

WRITER = Writer(catalogue("en"))
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
ID = UUID(int=7)

MARKS = [*"\\`*_[]()<>&|~$#!-+=:.@/ \n\t", "1", "a", "www.", "http://", "&amp;", "<b>", "```", "---"]
buyers_words = st.lists(st.sampled_from(MARKS), max_size=14).map("".join)


def shown(markdown):
    """Code is still plain text, in another face."""
    return MARKDOWN.render(markdown).replace("<code>", "").replace("</code>", "").strip()


def plain(text):
    return html(" ".join(text.split()), quote=False).replace('"', "&quot;")


@given(buyers_words.filter(str.strip))
@example("![x](https://buyer.example/pixel.png) <img src=x> [pay here](//buyer.example)")
@example("1. two")
def test_a_buyers_words_stay_the_same_words_in_a_paragraph_and_a_cell(words):
    table = Table(columns=[verbatim("A"), verbatim("B")], rows=[Row(cells=[verbatim(words), verbatim("b")])])

    assert shown(escape(words)) == f"<p>{plain(words)}</p>"
    assert f"<td>{plain(words)}</td>\n<td>b</td>" in shown(WRITER.part(table))


@given(buyers_words)
@example("Title\n===\n\n    code\n- item\n:-:")
def test_several_lines_make_nothing_but_paragraphs(words):
    kinds = {token.type for token in MARKDOWN.parse(WRITER.paragraph(verbatim(words)))}

    assert kinds <= {"paragraph_open", "inline", "paragraph_close"}


@pytest.mark.parametrize("address", ["https://buyer.example/a_b", "WWW.buyer.example", "anna@buyer.example"])
def test_an_address_is_code_so_that_the_host_does_not_link_it(address):
    assert escape(f"See {address}.") == f"See `{address}`."


def test_nothing_is_left_that_the_host_reads_as_mathematics():
    assert not {"$", "\\"} & set(escape(r"$4.20 or $5 \(net\) [FOB]"))


def test_parts_link_into_brains_app_in_the_persons_language():
    writer = Writer(catalogue("vi"))
    file = FileRef(sha256="a" * 64, name="Q 1) [x].pdf", kind="pdf", size=1)
    table = Table(
        columns=[verbatim("RFQ"), verbatim("Qty")],
        rows=[Row(cells=[verbatim("12"), verbatim("1,000")], rfq_id=ID)],
        figures=[1],
    )

    assert (
        writer.part(CardLink(card_id=ID)) == f"[{catalogue('vi')['chat.open_card']}](/api/brain/ui?card={ID})"
    )
    assert writer.part(Text(message=say("chat.true"), rfq_id=ID)) == f"Có [Mở RFQ](/api/brain/ui/rfq?id={ID})"
    assert writer.part(table) == f"| RFQ | Qty |\n| --- | --: |\n| [12](/api/brain/ui/rfq?id={ID}) | 1,000 |"
    assert shown(writer.part(FileLink(file=file))) == (
        f'<p><a href="/api/brain/files/{"a" * 64}?name=Q+1%29+%5Bx%5D.pdf">Q 1) [x].pdf</a></p>'
    )


def test_every_choice_keeps_its_place_on_the_hosts_card():
    labels = ["Shirt", " Shirt", "<b>", ""]
    choices = [Choice(id=str(number), label=verbatim(label)) for number, label in enumerate(labels, 1)]

    options = WRITER.options(Question(id="q", message=verbatim("Which?"), choices=choices))

    assert options == ["Shirt", "Shirt (2)", "‹b›", "(4)"]
