from datetime import date
from decimal import Decimal

import pytest

from brain_contracts.bom_agent import BomLine, Material
from brain_contracts.messages import say
from vinmake.cutmake.rates import DutyRate, DutyRates
from vinmake.cutmake.specs import Bom
from vinmake.quoting.quote.cartons import packing_of
from vinmake.quoting.quote.hs_codes import propose_hs_code


@pytest.mark.parametrize(
    ("category", "style", "cloth", "proposed"),
    [
        ("blazer", "Women's blazer", "65% polyester 35% viscose", "620433"),
        ("blazer", "MEN'S BLAZER", "Polyester 30%, Wool 70%", "620331"),
        ("pants", "Quần nữ", "98%cotton 2%spandex", "620462"),
        ("pants", "Ladies jogger", "40% cotton 35% polyester 25% nylon fleece", "610463"),
        ("dress", "Midi", "100% rayon", "620444"),
        ("shirt", "เสื้อเชิ้ตชาย", "ผ้าฝ้าย", "620520"),
        ("t-shirt", "Tee", "100% linen", "610990"),
        ("shirt", "Poplin shirt", "100% cotton", "gender"),
        ("shirt", "Men's and women's", "100% cotton", "gender"),
        ("skirt", "Skirt", "50% cotton 50% polyester", "fibre"),
        ("skirt", "Skirt", "70% abaca 30% cotton", "fibre"),
        ("generic", "Apron", "100% cotton", "category"),
    ],
)
def test_an_hs_code_is_proposed_or_the_unknown_fact_is_named(category, style, cloth, proposed):
    found = propose_hs_code(
        category, style, Material(component="Shell", kind="main_fabric", composition=cloth)
    )
    assert (found.code or found.source.args["fact"], found.confirmed_by) == (proposed, None)


def test_duty_is_the_most_particular_rate_in_force():
    def row(code, rate, year, country="DE"):
        since = date(year, 1, 1)
        return DutyRate(
            hs_code=code, country=country, rate=rate, base="CIF", valid_from=since, set_by="Z", set_on=since
        )

    rates = [row("6204", "0.12", 2026), row("6204.33", "0.08", 2024), row("620433", "0.06", 2025)]
    table = DutyRates(rates=[*rates, row("620433", "0", 2030), row("620433", "0.27", 2026, "US")])
    found = [table.rate_for(code, "DE", date(2026, 6, 1)) for code in ("62043310", "620432", "610910")]
    assert [rate and rate.rate for rate in found] == [Decimal("0.06"), Decimal("0.12"), None]


@pytest.mark.parametrize(("printed", "length"), [("5-ply, 60x40x35 cm", 60), ("24 x 16 x 14 in", None)])
def test_a_cartons_size_is_read_only_in_centimetres(printed, length):
    facts = {"id": "1", "kind": "carton", "origin": "text", "confidence": "HIGH", "consumption": "0.0417"}
    bom = Bom(
        category="shirt",
        template_version=None,
        lines=[BomLine(component="Box", description=printed, **facts)],
    )
    packing = packing_of(bom, say("source.pack"))
    assert (packing.garments.value, packing.length_cm.value, packing.carton) == (24, length, None)
