from vinmake.replies.comparison import compare


def changes(body, past_body):
    return [(line.change, line.text) for line in compare(body, past_body)]


def test_other_figures_are_no_difference_and_old_ones_are_not_shown():
    past = "Quotation Q-2025-0031\n\n- 900 pcs: USD 19.40 per piece\nValid until: 3 May 2025"
    draft = "Quotation Q-2026-0277\n- 1,200 pcs:  USD 24.85 per piece\nValid until: 24 January 2027"
    assert changes(draft, past) == [("same", "Quotation …"), ("same", "- …: …"), ("same", "Valid until: …")]


def test_other_phrasing_is_shown_as_removed_and_added():
    assert changes("Hi Imogen,\nAttached.", "Dear Imogen,\nAttached.\nYours") == [
        ("removed", "Dear Imogen,"),
        ("added", "Hi Imogen,"),
        ("same", "Attached."),
        ("removed", "Yours"),
    ]
