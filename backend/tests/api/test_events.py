import json
from contextlib import contextmanager, suppress
from uuid import uuid4

from brain_contracts.access import STAFF
from tests.mails import rfq_mail
from vinmake.runtime.events import events_after, publish


@contextmanager
def listening(desk, **headers):
    with desk.http.stream("GET", "/events", headers=headers) as response:
        assert response.headers["cache-control"] == "no-cache, no-transform"
        events = (
            json.loads(line.removeprefix("data:"))
            for line in response.iter_lines()
            if line.startswith("data:")
        )
        assert next(events) == {}
        yield events


def until(events, kind):
    seen = [next(events)]
    while seen[-1]["kind"] != kind:
        seen.append(next(events))
    return seen


def test_another_persons_work_arrives_live_with_only_its_kind_id_and_version(factory):
    with listening(factory.zean) as events:
        arrival = factory.mai.drop_mail(rfq_mail())
        assert next(events) == {"number": 1, "kind": "card", "id": arrival["card_id"], "version": 0}


def test_a_stream_replays_from_the_last_event_id(factory):
    factory.card_at("cost")
    with listening(factory.zean, **{"Last-Event-ID": "0"}) as events:
        everything = until(events, "BOM_APPROVED")
    with listening(factory.zean, **{"Last-Event-ID": "4"}) as events:
        assert until(events, "BOM_APPROVED") == everything[4:]
    assert [event["number"] for event in everything] == list(range(1, len(everything) + 1))


def test_a_merchandiser_hears_that_the_rfq_moved_but_nothing_of_its_cost_cards(factory):
    factory.card_at("reply")
    hidden = {str(row[0]) for row in factory.sql("SELECT id FROM cards WHERE kind IN ('cost', 'quotation')")}
    for desk, expected in ((factory.mai, set()), (factory.zean, hidden)):
        with listening(desk, **{"Last-Event-ID": "0"}) as events:
            assert {event["id"] for event in until(events, "QUOTE_APPROVED")} & hidden == expected


def test_a_stream_ends_when_its_user_is_disabled(factory):
    with listening(factory.mai) as events:
        factory.admin.put(
            f"/users/{factory.mai.get('/me')['id']}/access", roles=["merchandiser"], disabled=True
        )
        factory.zean.drop_mail(rfq_mail())
        assert list(events) == []


def test_events_are_numbered_in_commit_order_and_a_rollback_leaves_no_gap(factory):
    database, (early, late, never) = factory.services.database, [uuid4() for _ in range(3)]
    with database.transaction() as slow:
        publish(slow, "rfq", early)
        with suppress(LookupError), database.transaction() as failing:
            publish(failing, "rfq", never)
            raise LookupError
        with database.transaction() as quick:
            publish(quick, "rfq", late)

    with database.transaction() as db:
        assert [(event.number, event.id) for event in events_after(db, STAFF, 0)] == [(1, late), (2, early)]
