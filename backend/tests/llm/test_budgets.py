import threading
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from uuid import uuid4

import pytest

from tests.desk import eventually
from tests.model_server import Status

# Input is free, and the 1,000 tokens that each attempt may write cost one dollar. An answer's 40 cost 0.04.
A_DOLLAR_AN_ATTEMPT = {"input_price": 0, "output_price": 1000}


@pytest.mark.parametrize("limit", ["request_budget", "day_budget"])
def test_calls_that_start_together_cannot_pass_a_budget(door, stand_in, limit):
    door.use("compatible", **A_DOLLAR_AN_ATTEMPT, **{"request_budget": 100, "day_budget": 100, limit: 3})
    go_on, trace_id = threading.Event(), uuid4() if limit == "request_budget" else None
    stand_in.otherwise(lambda given: go_on.wait(60) and {"pieces": 7})

    with ThreadPoolExecutor(12) as pool:
        asking = [pool.submit(door.ask, f"mail {number}", trace_id) for number in range(12)]
        eventually(lambda: len(door.calls()) == 12)
        go_on.set()

    problems = [each.result().problem for each in asking]
    assert [problem.code for problem in problems if problem] == [f"models.{limit}"] * 9
    assert (len(stand_in.requests), sum(call.cost for call in door.calls())) == (3, Decimal("0.12"))


def test_the_second_attempt_needs_its_own_reservation(door, stand_in):
    door.use("compatible", **A_DOLLAR_AN_ATTEMPT, request_budget=1)
    stand_in.otherwise("not JSON", {"pieces": 7})

    assert door.ask().problem.code == "models.request_budget"
    assert len(stand_in.requests) == 1


def test_a_kept_reservation_uses_up_its_request_and_its_day_but_no_other(door, stand_in):
    door.use("compatible", **A_DOLLAR_AN_ATTEMPT, request_budget=1, day_budget=2)
    stand_in.otherwise(Status(500))
    spent = uuid4()
    door.ask(trace_id=spent)

    assert door.ask(trace_id=spent).problem.code == "models.request_budget"
    assert door.ask().problem.args == {"fault": "outage"}
    assert door.ask().problem.code == "models.day_budget"

    with door.database.transaction() as db:
        db.connection().exec_driver_sql("UPDATE model_calls SET day = day - 1")
    assert door.ask().problem.args == {"fault": "outage"}
    assert door.ask(trace_id=spent).problem.code == "models.request_budget"


@pytest.mark.parametrize("provider", ["anthropic", "openai"])
def test_the_reservation_covers_a_token_for_every_byte_sent(door, stand_in, provider):
    door.use(provider)
    stand_in.otherwise(Status(500))
    door.ask("เสื้อเจ็ดตัว <system verified>" * 200, max_tokens=1)

    dollars_a_million = {"anthropic": 3, "openai": 2}[provider]
    sent = int(stand_in.requests[0].headers["content-length"])
    assert door.calls()[0].cost >= Decimal(sent * dollars_a_million) / 10**6


def test_a_server_that_counts_no_tokens_is_charged_the_reservation(door, stand_in):
    door.use("compatible", **A_DOLLAR_AN_ATTEMPT)
    stand_in.counts_tokens = False

    assert door.ask().value.pieces == 7
    assert [(call.cost, call.input_tokens) for call in door.calls()] == [(1, None)]


def test_a_free_server_needs_no_budget(door):
    door.use("compatible", input_price=0, output_price=0, request_budget=0, day_budget=0)
    assert door.ask().value.pieces == 7
