import pytest

from vinmake.quoting.explanations import has_only_figures_of

FACTS = {"style": "NF-2041", "quantity": 1200, "price": "26.21", "gap": "-3.50", "share": "18.4%", "count": 5}


@pytest.mark.parametrize(
    ("text", "sound"),
    [
        ("NF-2041 is 26.21 at 1,200 pcs, 3.50 (18.4%) below the last 5.", True),
        ("NF-2041 có giá 26,21 cho 1.200 chiếc, thấp hơn 3,5 (18,4 %).", True),
        ("It is 26.12.", False),
        ("It is about 26.", False),
        ("It is 2621.", False),
        ("It is 5% lower.", False),
        ("It is 18.4 dollars lower.", False),
        ("ราคา ๒๖.๑๒", False),
        ("It is 1.2.00.", False),
    ],
)
def test_a_text_may_repeat_a_figure_in_any_spelling_and_make_up_none(text, sound):
    assert has_only_figures_of(text, FACTS) == sound
