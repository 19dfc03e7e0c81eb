import pytest

from vinmake.intake.guessing.evidence import Evidence

MAIL = Evidence(
    "RFQ", "Style NF-2041 in Lingonberry,\nabout 1.200pcs or 2k. PO77 at 9.50.", "เสื้อสีกรมท่า ๕๐๐ ตัว"
)


@pytest.mark.parametrize(
    ("claimed", "found"),
    [
        ("nf-2041", "NF-2041"),
        ("lingonberry, about", "Lingonberry, about"),
        ("สีกรมท่า", "สีกรมท่า"),
        ("NF", None),
        ("NF-204", None),
        ("2041", None),
        ("berry", None),
        ("Navy", None),
        (",", None),
        (None, None),
    ],
)
def test_only_whole_words_of_the_mail_are_quoted(claimed, found):
    assert MAIL.quoted(claimed) == found


def test_only_numbers_that_stand_by_themselves_are_counted():
    claimed = [1200, 2000, 500, 2041, 41, 77, 7, 200, 9, 50, 950, 1]
    assert [number for number in claimed if MAIL.counted(number)] == [1200, 2000, 500]
