from pathlib import Path

import pytest

from brain_contracts.base import Contract
from brain_contracts.messages import BrainError
from tests.chats import Chat, TextChat
from tests.desk import blockers, eventually, refusal
from tests.factory import running_factory
from vinmake.bootstrap import load_registry
from vinmake.engine.card_type import CardType
from vinmake.engine.skills import skill_files

FOLDER = Path(__file__).with_name("own_workflows")


@pytest.fixture
def factory(tmp_path, database_url):
    with running_factory(tmp_path, database_url, workflows_folder=FOLDER) as running:
        yield running


def test_one_file_adds_a_workflow_with_a_gate_its_form_and_its_wording(factory):
    factory.mai.start("order-samples", style_ref="NF-2041")
    card = factory.zean.card("samples")
    assert list(card["draft_schema"]["properties"]) == ["style_ref", "pieces"]
    assert refusal(factory.mai.try_decide(card)) == (403, "access.needs_role")
    assert factory.zean.try_edit(card, "set", values={"pieces": "many"}).status_code == 422

    card = factory.zean.edit(card, "set", values={"pieces": 40})
    assert blockers(card) == ["samples.too_many"]
    assert "too many" in factory.zean.get("/wording/vi")["samples.too_many"]
    factory.wait_for_commit(factory.zean.decide(factory.zean.edit(card, "set", values={"pieces": 5})))

    [(kept,)] = factory.sql("SELECT value FROM settings WHERE key = 'last_sample_order'")
    assert kept == {"style_ref": "NF-2041", "pieces": 5}


def test_chat_slash_and_the_inbox_reach_it_with_no_other_change(factory):
    chat = Chat(factory.mai)

    by_chat = chat.say("can we get some samples made of nf-2041?")
    by_slash = chat.say("/order-samples NF-2041")

    in_inbox = factory.zean.card("samples")
    assert chat.card(by_chat)["id"] == chat.card(by_slash)["id"] == in_inbox["id"]
    assert by_chat.codes == ["engine.sent_for_approval"]
    assert "order-samples" in skill_files(factory.services.registry)


def test_its_values_are_asked_for_until_they_fit_and_it_is_approved_in_words(factory):
    chat = TextChat(factory.services, factory.zean)

    assert chat.say("/order-samples pieces=lots").codes == ["chat.ask_style_ref"]
    assert chat.say("NF-2041").codes == ["chat.ask_value_again"]
    chat.pick(chat.say("2"), "action.approve")

    [(kept,)] = factory.sql("SELECT value FROM settings WHERE key = 'last_sample_order'")
    assert kept == {"style_ref": "NF-2041", "pieces": 2}


def test_the_manual_shows_that_very_file():
    _, below_imports = (FOLDER / "order_samples.py").read_text().split("\n\n\n", 1)
    assert below_imports in (FOLDER.parents[3] / "docs/workflows.md").read_text()


def test_an_action_that_leads_nowhere_ends_the_run(factory):
    factory.zean.start("order-samples", style_ref="NF-2041")
    factory.zean.decide(factory.zean.card("samples"), "cancel")
    eventually(lambda: factory.sql("SELECT status FROM runs") == [("finished",)])
    assert factory.zean.waiting() == []


def test_a_workflow_without_a_flow_answers_at_once(factory):
    assert factory.mai.start("greet")["answer"] == {"code": "greet.hello", "args": {"name": "Mai"}}
    assert factory.count("runs") == 0


def test_a_factorys_workflows_stay_out_of_other_registries():
    assert "greet" in load_registry(FOLDER)
    assert "greet" not in load_registry()


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('name = "greet"', 'name = "draft-quote"', "engine.name_taken"),
        ('name = "greet"', 'name = "Greet Me"', "engine.broken_workflow"),
        ("def run(", "def walk(", "engine.broken_workflow"),
    ],
)
def test_a_faulty_workflow_file_is_refused_by_name(tmp_path, old, new, code):
    (tmp_path / "faulty.py").write_text((FOLDER / "greet.py").read_text().replace(old, new))
    with pytest.raises(BrainError) as refused:
        load_registry(tmp_path)
    assert refused.value.message.code == code


def test_a_draft_stored_under_an_older_shape_is_upgraded_when_opened():
    class Draft(Contract):
        pieces: int

    card_type = CardType("samples", Draft, upgrades=(lambda stored: {"pieces": stored["count"]},))

    assert card_type.load({"count": 3}, schema_version=1) == Draft(pieces=3)
    assert card_type.load({"pieces": 4}, card_type.schema_version) == Draft(pieces=4)
