from datetime import date, timedelta

import pytest
from vinmake.workflows.ask_pipeline import AskPipeline

from vinmake.accounts.users import User
from vinmake.briefings.asked import Asked
from vinmake.db.base import today
from vinmake.wording.formats import format_date

PIPELINE = AskPipeline()


def refs(lines):
    return [line.split(" ")[0] for line in lines if " | " in line][1:]


def test_the_words_narrow_what_is_listed(books):
    rook, vela = books.client("Rook GmbH"), books.client("Vela Kids")
    books.db.add(User(issuer="", subject="", email="z@x.example", name="Zean Tran", roles=["manager"]))
    books.style(rook, "RK-100", "Work shirt", stage="style", due=today() + timedelta(days=40))
    books.style(rook, "RK-200", "Puffer jacket", stage="cost", due=today() - timedelta(days=2))
    books.style(vela, "VK-300", "Linen dress", due=today())
    books.style(vela, "VK-400", "Skirt", due=today() - timedelta(days=9)).outcome = "won"
    expected = {
        "work in progress": ["RK-200", "VK-300", "RK-100"],
        "what is waiting for me": ["VK-300", "RK-100"],
        "what is waiting for Zean": ["RK-200"],
        "What Is Due Today": ["RK-200", "VK-300"],
        "don nao qua han": ["RK-200"],
        "งานไหนเลยกำหนด": ["RK-200"],
        "which styles are in costing": ["RK-200"],
        "mã nào đang ở bước BOM": ["VK-300"],
        "what have we won": ["VK-400"],
        "where are we with Vela": ["VK-300", "VK-400"],
        "anything overdue for Rook?": ["RK-200"],
        "is my BOM for rk100 late": ["RK-100"],
        "who has the puffer": ["RK-200"],
        "what is overdue for SS27": ["RK-200"],
        "what is not overdue": ["VK-300", "RK-100"],
        "what came in last year": [],
        "RFQ 3": ["VK-300"],
    }
    assert {words: refs(books.ask(PIPELINE, words)) for words in expected} == expected
    assert refs(books.ask(PIPELINE, "my queue", role="manager")) == ["RK-200"]

    since, due = (format_date(day, "th") for day in (today(), today() - timedelta(days=2)))
    row = f"RK-200 · Puffer jacket | Rook GmbH | 2 | ต้นทุน | ผู้จัดการ | {since} | {due} (เลยกำหนด)"
    assert books.ask(PIPELINE, "RK-200", language="th")[-1] == row


def test_what_is_unknown_is_said_to_be(books):
    books.style(books.client("Rook GmbH"), "RK-100", "Shirt")

    assert books.ask(PIPELINE, "status of ZZ-9000") == ["I know no style ZZ-9000."]
    assert books.ask(PIPELINE, "status of RFQ 9") == ["There is no RFQ 9."]
    assert books.ask(PIPELINE, "where are we with Kestrel") == ["I know no client or style named Kestrel."]
    mistyped = books.ask(PIPELINE, "status of RK-101")
    assert (mistyped[0], refs(mistyped)) == ("I know no style RK-101.", ["RK-100"])


def test_a_long_list_is_cut_with_a_count_of_the_rest(books):
    rook = books.client("Rook GmbH")
    for number in range(23):
        books.style(rook, f"RK-{number}", "Shirt", stage="style")
    lines = books.ask(PIPELINE, "")

    assert (lines[0], len(refs(lines)), lines[-1]) == ("Waiting: 23 (Style 23).", 20, "… and 3 more")


@pytest.mark.parametrize(
    ("words", "first", "last"),
    [
        ("this week", date(2027, 11, 29), date(2027, 12, 5)),
        ("tháng này", date(2027, 11, 1), date(2027, 11, 30)),
        ("ไตรมาสนี้", date(2027, 10, 1), date(2027, 12, 31)),
        ("due tomorrow", date(2027, 12, 1), date(2027, 12, 1)),
        ("last month", date(2027, 10, 1), date(2027, 10, 31)),
        ("tuần trước", date(2027, 11, 22), date(2027, 11, 28)),
        ("ไตรมาสหน้า", date(2028, 1, 1), date(2028, 3, 31)),
        ("this year", date(2027, 1, 1), date(2027, 12, 31)),
    ],
)
def test_a_period_is_the_calendars(words, first, last):
    assert Asked(words, None).period(date(2027, 11, 30)) == (first, last)
