from decimal import Decimal
from functools import cache
from io import BytesIO
from math import ceil

import pytest
from PIL import Image, ImageFilter
from reportlab import platypus
from reportlab.platypus import PageBreak

from brain_contracts.bom_agent import BomGenerationRequest
from tests.bom.packs import HEADER, ROWS, pdf, picture, saved, table
from tests.desk import blockers
from tests.llm.conftest import door  # noqa: F401
from tests.mails import rfq_mail
from tests.model_server import Status
from vinmake.bom.agent import LocalBomAgent
from vinmake.bom.vision.checking import Seen
from vinmake.bom.vision.looking import ModelVision
from vinmake.documents.kinds import describe_file

PACK = pdf(table([HEADER, *ROWS]))
PROSE = (
    "We would like the body cut in a cotton twill of which 1.65 m should do, closed by a metal zipper and "
    "finished with 6 horn buttons, a woven label and a taffeta lining."
)


def sketch():
    return platypus.Image(BytesIO(saved(Image.radial_gradient("L"))), 350, 350)


@cache
def illegible(pages):
    first, *rest = (Image.new("L", (300, 400), 100 + number) for number in range(pages))
    return saved(first, "PDF", save_all=True, append_images=rest)


def seen(*materials):
    names = ("how", "name", "amount", "unit")
    return {"materials": [dict(zip(names, material, strict=False)) for material in materials]}


@pytest.fixture
def look(door):  # noqa: F811
    door.use()
    door.stand_in.otherwise(seen())

    def generate(content, request_id="one"):
        agent = LocalBomAgent(lambda _: content, ModelVision(door.models, lambda _: content))
        request = BomGenerationRequest(request_id=request_id, files=[describe_file("pack.pdf", content)])
        return agent.generate(request, lambda _: None)

    return generate


def read(response):
    lines = [line for line in response.lines if line.origin != "template"]
    return {line.component: (line.origin, line.confidence, line.consumption_source) for line in lines}


def test_a_long_text_pack_sends_at_most_four_pages_and_its_sketch_among_them(look, stand_in):
    pages = [[table([HEADER, *ROWS])], *([f"Fit photo {n}", sketch()] for n in range(24))]
    pages += [["Technical sketch, front view", sketch()], *([["Trims", PROSE]] * 4)]
    look(pdf(*(part for page in pages[:-1] for part in (*page, PageBreak())), "The end of the pack"))
    assert sorted(request.given["page"] for request in stand_in.requests) == [26, 27, 28, 29]


def test_a_pack_that_text_settles_sends_nothing(look, stand_in):
    assert (look(PACK).cost_usd, stand_in.requests) == (0, [])


def test_a_sketch_adds_only_the_parts_that_no_table_lists_as_guesses(look, stand_in):
    stand_in.answer(
        Seen, seen(("drawn", "Front buttons", "5"), ("drawn", "Drawcord"), ("listed", "Gold zip", "1"))
    )
    response = look(pdf(table([HEADER, *ROWS]), PageBreak(), "Front view of the style", sketch()))
    added = {name: how for name, how in read(response).items() if how[0] == "vision"}
    assert added == {"Drawcord": ("vision", "LOW", "default")}
    assert response.cost_usd == Decimal("0.0012")


def test_a_models_words_and_figures_must_be_in_the_pages_text(look, stand_in):
    said = [("Cotton twill", "1.65", "m"), ("Horn buttons", "8", "pcs"), ("Leather patch", "1", "pc")]
    stand_in.answer(Seen, seen(*(("listed", *each) for each in said)))
    assert read(look(pdf(PROSE))) == {
        "Cotton twill": ("vision", "MEDIUM", "document"),
        "Horn buttons": ("vision", "LOW", "default"),
    }


@pytest.mark.parametrize("said", [("Cotton twill", "1.65", "yd"), ("Horn buttons", "1.65", "pcs")])
def test_another_unit_or_another_rows_figure_is_not_confirmed(look, stand_in, said):
    stand_in.answer(Seen, seen(("listed", *said)))
    assert read(look(pdf(PROSE)))[said[0]][:2] == ("vision", "LOW")


def test_a_page_that_the_model_cannot_read_either_stays_skipped(look, stand_in):
    stand_in.answer(Seen, seen() | {"is_legible": False})
    assert look(illegible(1)).skipped_pages == [1]


def test_a_scan_is_read_twice_and_each_difference_is_low(look, stand_in):
    said = [("Shell", "1.65", "m"), ("Horn button", "8", "pcs"), ("Polybag", "1", "pc")]
    stand_in.answer(Seen, seen(*(("listed", *each) for each in said)))
    response = look(saved(picture(PACK)))
    lines = read(response)
    assert [lines[name][:2] for name, *_ in said] == [("ocr", "MEDIUM"), ("ocr", "LOW"), ("vision", "LOW")]
    assert (response.lines[2].consumption, response.lines[2].doubt.args) == (6, {"amount": "8 pc"})


@pytest.mark.parametrize("provider", ["anthropic", "openai"])
def test_small_print_goes_in_strips_that_the_model_will_not_shrink(look, door, stand_in, provider):  # noqa: F811
    door.use(provider)
    long = picture(pdf(table([HEADER, *ROWS * 6], colWidths=100)), 250).filter(ImageFilter.GaussianBlur(8))
    assert not look(saved(long)).partial
    sizes = [Image.open(BytesIO(each)).size for each in stand_in.requests[0].pictures]
    assert len(sizes) > 1
    for width, height in sizes:
        assert 1500 < width <= 1568
        assert ceil(width / 28) * ceil(height / 28) <= 1568


def test_parallel_pages_and_their_retries_stay_under_two_dollars(look, door, stand_in):  # noqa: F811
    stand_in.uses_every_token = True
    tried = set()

    def right_at_the_second_try(given):
        is_second = given["page"] in tried
        tried.add(given["page"])
        return seen() if is_second else "not JSON"

    stand_in.answer(Seen, right_at_the_second_try)
    response = look(illegible(24))
    billed = len(stand_in.requests) * (200 * Decimal("3e-6") + 4000 * Decimal("15e-6"))
    assert Decimal("1.5") < billed == response.cost_usd <= 2
    answered = sum(call.outcome == "answered" for call in door.calls())
    assert (response.partial, len(response.skipped_pages)) == (True, 24 - answered)
    assert [problem.code for problem in response.problems] == ["bom.over_budget"]


def test_an_outage_leaves_the_keyless_reading(look, stand_in):
    stand_in.answer(Seen, Status(529))
    whole = look(pdf(table([HEADER, *ROWS]), PageBreak(), "Front view of the style", sketch()))
    assert (len(stand_in.requests), whole.partial, len(read(whole))) == (1, False, 5)
    assert look(illegible(2), "two").skipped_pages == [1, 2]


def test_pages_past_the_budget_block_the_card_until_a_person_settles_them(factory, stand_in):
    factory.admin.put("/settings/model", **stand_in.settings(request_budget="0.05"))
    card = factory.card_at("bom", rfq_mail(files={"NF-2041.pdf": illegible(2)}))
    guesses = [line["id"] for line in card["draft"]["bom"]["lines"]]
    card = factory.mai.edit(card, "confirm", ids=guesses)
    assert blockers(card) == ["bom.over_budget"]
    assert [note["code"] for note in card["models"]] == ["models.request_budget"]
    assert blockers(factory.mai.edit(card, "settle_question", index=0)) == []
