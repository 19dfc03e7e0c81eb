import asyncio
import os
import socket
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal
from uuid import uuid4

import pytest

from tests.model_server import KEY, MODELS, CutOff, HangUp, Page, Refusal, Silence, Status
from vinmake.llm.door import Asked
from vinmake.wording import catalogue

both_sdks = pytest.mark.parametrize("provider", ["anthropic", "openai"])


def test_with_no_model_nothing_is_asked_recorded_or_wrong(door):
    assert door.ask() == Asked(None, None, None)
    assert door.calls() == []


# 200 tokens in and 40 out: at 3 and 15, at 2 and 8, and at the typed 1 and 2 dollars a million.
@pytest.mark.parametrize(
    ("provider", "cost", "limit"),
    [
        ("anthropic", "0.0012", "max_tokens"),
        ("openai", "0.00072", "max_completion_tokens"),
        ("compatible", "0.00028", "max_tokens"),
    ],
)
def test_an_answer_is_typed_and_recorded_at_its_real_cost(door, stand_in, provider, cost, limit):
    door.use(provider)
    trace_id, run_id, variables = uuid4(), uuid4(), dict(os.environ)

    asked = door.ask("bảy áo", trace_id, run_id=run_id, max_tokens=321)

    assert (asked.value.pieces, asked.model, asked.problem) == (7, MODELS[provider], None)
    [request], [call] = stand_in.requests, door.calls()
    assert (request.given, request.body[limit]) == ({"text": "bảy áo"}, 321)
    assert "Count the pieces." in request.instructions
    assert "tools" not in request.body
    assert KEY in str(request.headers)
    assert (call.input_tokens, call.output_tokens, call.cost) == (200, 40, Decimal(cost))
    assert (call.prompt, call.prompt_version, call.model) == ("count", 1, MODELS[provider])
    assert (call.trace_id, call.run_id, call.audience) == (trace_id, run_id, "costs")
    assert call.milliseconds is not None
    assert dict(os.environ) == variables


@both_sdks
def test_each_fault_is_named_after_one_request_and_charged_as_far_as_it_can_be_known(
    door, stand_in, provider
):
    door.use(provider)
    for reply, fault, charged in [
        (Status(429), "busy", "nothing"),
        (Status(529), "busy", "nothing"),
        (Status(401), "key_refused", "nothing"),
        (Status(404), "unknown_model", "nothing"),
        (Status(400), "rejected", "nothing"),
        (Status(500), "outage", "the reservation"),
        (HangUp(), "outage", "the reservation"),
        (Page("<h1>Sign in</h1>"), "outage" if provider == "anthropic" else "malformed", "the reservation"),
        (CutOff('{"pieces": 7}'), "cut_off", "its tokens"),
        (Refusal(), "refused", "its tokens"),
    ]:
        stand_in.requests.clear()
        stand_in.otherwise(reply)

        asked, call = door.ask(), door.calls()[-1]

        assert (asked.value, asked.problem.args, len(stand_in.requests)) == (None, {"fault": fault}, 1), reply
        assert f"model_fault.{fault}" in catalogue("en")
        kept = call.input_tokens is None and call.cost > Decimal("0.008")
        assert charged == ("the reservation" if kept else "its tokens" if call.cost else "nothing"), reply


@both_sdks
def test_a_timeout_keeps_its_reservation(door, stand_in, provider):
    door.use(provider, timeout_seconds=1)
    stand_in.otherwise(Silence())

    assert door.ask().problem.args == {"fault": "timeout"}
    [call] = door.calls()
    assert call.cost > Decimal("0.008")


def test_a_model_that_keeps_hanging_is_left_alone_until_time_passes_or_a_test_succeeds(door, stand_in):
    def hang():
        door.use(timeout_seconds=1)
        stand_in.otherwise(Silence())
        assert [door.ask().problem.args["fault"] for _ in range(3)] == ["timeout", "timeout", "hanging"]
        door.use()
        stand_in.otherwise({"pieces": 7, "ready": True})

    hang()
    assert door.models.try_out().problem is None
    hang()
    with door.database.transaction() as db:
        db.connection().exec_driver_sql("UPDATE model_calls SET created_at = created_at - interval '3 min'")
    assert door.ask().value.pieces == 7


@both_sdks
def test_a_server_that_is_down_costs_nothing(door, provider):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        door.use(provider, base_url=f"http://127.0.0.1:{not_listening.getsockname()[1]}")
        assert door.ask().problem.args == {"fault": "outage"}
    assert [call.cost for call in door.calls()] == [0]


@both_sdks
def test_a_malformed_answer_gets_one_more_attempt_which_is_told_why(door, stand_in, provider):
    door.use(provider)
    stand_in.otherwise({"pieces": "some"}, {"pieces": 7}, "Seven, I think.")

    assert door.ask().value.pieces == 7
    assert "pieces: Input should be a valid integer" in str(stand_in.requests[1].body)
    assert door.ask("other words").problem.args == {"fault": "malformed"}
    assert [call.outcome for call in door.calls()] == ["failed", "answered", "failed", "failed"]
    assert all(call.cost for call in door.calls())


@pytest.mark.parametrize(
    "text",
    [
        'Here it is:\n```json\n{"pieces": 7}\n```',
        '<think>{"pieces": 8}? No.</think>{"pieces": 7}',
        '{"pieces": 7, "note": "a\x00b\\u0000"}',
        '{"pieces": 7} \ud83d',
    ],
)
def test_an_answer_is_found_among_what_models_put_around_it(door, stand_in, text):
    door.use("compatible")
    stand_in.otherwise(text)
    assert [door.ask().value.pieces, door.ask().value.pieces] == [7, 7]
    assert len(stand_in.requests) == 1


def test_the_same_question_is_answered_from_the_cache_even_in_an_outage_with_no_budget(door, stand_in):
    door.use()
    door.ask()
    door.use(day_budget=0)
    stand_in.otherwise(Status(529))

    assert door.ask().value.pieces == 7
    assert [(call.outcome, call.cost) for call in door.calls()[1:]] == [("cached", 0)]


def test_another_input_prompt_or_model_is_another_question(door, stand_in):
    door.use()
    door.ask()
    door.ask("eight shirts")
    for change in ({"name": "other"}, {"version": 2}, {"text": "Count again."}):
        door.prompt = replace(door.prompt, **change)
        door.ask()
    door.use(model="claude-haiku-4-5")
    door.ask()

    assert [call.outcome for call in door.calls()] == ["answered"] * 6


def test_it_works_on_a_thread_that_runs_an_event_loop(door):
    async def ask():
        return door.ask()

    door.use()
    assert asyncio.run(ask()).value.pieces == 7


def test_the_server_starts_without_loading_any_model_library():
    script = "import sys, vinmake.bootstrap as b, vinmake.api.routers; b.load_registry(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "vinmake.llm.door" in loaded.split()
    assert not set(loaded.split()) & {"pydantic_ai", "anthropic", "openai", "genai_prices"}
