from brain_contracts.base import Contract, Share
from tests.desk import refusal
from vinmake.engine import gate
from vinmake.quoting.cost import recording

MARKER = "7.31313"


class Margin(Contract):
    share: Share


def refused_by_a_type(*_):
    Margin(share=MARKER)


def refused_with_a_cause(*_):
    try:
        {}[MARKER]
    except KeyError as error:
        raise ValueError(f"No such price: {MARKER}") from error


def test_a_bug_in_a_request_or_a_job_is_logged_by_its_place_and_not_its_values(factory, monkeypatch, caplog):
    cost = factory.settled(factory.card_at("cost"))
    monkeypatch.setattr(gate, "edit", refused_with_a_cause)
    monkeypatch.setattr(recording, "_keep_prices", refused_by_a_type)

    assert refusal(factory.zean.try_edit(cost, "accept")) == (500, "engine.unexpected")
    factory.zean.decide(cost)
    factory.zean.card("cost", status="failed")

    logged = [each in caplog.text for each in ("in refused_by_a_type", "in refused_with_a_cause", MARKER)]
    assert logged == [True, True, False]
