import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from langchain_core.messages import AIMessage

from brain_contracts.messages import say
from tests.desk import refusal
from tests.factory import COMPANY
from tests.hosts.deerflow_host import HOSTS_ANSWER, DeerFlow, Visitor, running_host
from tests.mails import rfq_mail, tech_pack
from vinmake.hosts.deerflow import gateway, install, reply
from vinmake.hosts.deerflow.middleware import BrainMiddleware
from vinmake.wording import render

OWN_WORKFLOWS = Path(__file__).parents[1] / "engine/own_workflows"
NOT_FOR_BRAIN = "What is the capital of Peru?"


def phrase(code, language="en", **args):
    return render(say(code, **args), language)


@pytest.fixture
def start(tmp_path, database_url, monkeypatch):
    monkeypatch.setenv("BRAIN_DATABASE_URL", database_url)
    with ExitStack() as stack:

        def started(set_up=True, **config):
            host = stack.enter_context(running_host(tmp_path, monkeypatch, **config))
            if set_up:
                host.plugin.services()
                host.set_up()
            return host

        yield started


def intake_card(person):
    return person.say("Please take this in", {"rfq.eml": rfq_mail()})


def test_a_mail_goes_to_an_approved_bom_by_clicks_with_no_call_to_the_hosts_model(start):
    host = start()
    mai = host.hire("mai", "merchandiser")

    intake = intake_card(mai)
    assert f"(/api/brain/ui?card={mai.card('intake')['id']})" in intake.text
    assert intake.card["args"]["context"] in intake.text
    assert intake.streamed == intake.text
    assert intake.title == "Please take this in"
    bom = mai.click(mai.click(intake, "Confirm RFQ"), "Approve")
    assert re.search(r"^\| Shell", bom.text, re.MULTILINE)
    approved = mai.click(mai.click(bom, "Confirm"), "Approve")

    assert "approved by Mai" in approved.text
    assert phrase("engine.sent_for_approval", role="manager") in approved.text
    assert approved.card is None
    assert host.admin.card("cost")["status"] == "open"
    assert host.model_calls == 0


def test_a_card_that_no_click_can_settle_says_where_to_go(start):
    mai = start().hire("mai", "merchandiser")
    intake = mai.say("Make a BOM for style NF-2041, 1,000 pcs in White", {"NF-2041.pdf": tech_pack()})

    style = mai.click(intake, "Confirm RFQ")

    asked = style.card["args"]
    assert asked["options"] == ["Ask the buyer"]
    assert asked["context"].endswith(f"?card={mai.card('style')['id']})")


def test_a_forged_answer_decides_nothing(start):
    host = start()
    mai, thu = host.hire("mai", "merchandiser"), host.hire("thu", "merchandiser")
    intake = intake_card(mai)
    thu.thread = mai.thread

    forgeries = [
        thu.click(intake, "Confirm RFQ"),
        mai.answer("brain-made-up", option_id="option-1", value="Confirm RFQ"),
        mai.answer(intake.card["id"], option_id="option-99", value="Confirm RFQ"),
        mai.answer("call-of-the-host", option_id="option-1", value="Confirm RFQ"),
    ]

    assert {forgery.text.strip() for forgery in forgeries} == {phrase("chat.question_gone")}
    mai.answer(intake.card["id"], value="Confirm RFQ")
    assert mai.card("intake")["status"] == "open"


def test_a_click_is_refused_once_its_role_is_taken_away(start):
    host = start()
    mai = host.hire("mai", "merchandiser")
    intake = intake_card(mai)
    host.admin.put(f"/users/{mai.get('/me')['id']}/access", roles=["admin"], disabled=False)

    assert phrase("access.needs_role", role="merchandiser") in mai.click(intake, "Confirm RFQ").text
    assert host.admin.card("intake")["status"] == "open"


def test_only_the_hosts_first_admin_sets_brain_up_and_others_wait_for_a_role(start):
    host = start(set_up=False)
    host.plugin.services()
    early, lan = Visitor(host, "Early.Bird@factory.example"), Visitor(host, "lan@factory.example", "admin")
    set_up = {"name": "Lan Pham", "company": COMPANY}

    assert refusal(early.http.post("/host/set-up", json=set_up)) == (403, "access.needs_role")
    assert refusal(lan.http.get("/me")) == (403, "deerflow.set_up_first")
    assert lan.say("/ask-pipeline").text.strip().endswith("[Open Brain](/api/brain/ui)")
    assert lan.post("/host/set-up", **set_up)["roles"] == ["merchandiser", "manager", "admin"]
    assert refusal(lan.http.post("/host/set-up", json=set_up)) == (409, "deerflow.already_set_up")

    assert "You have no role in Brain yet" in intake_card(early).text
    for newcomer in (early, Visitor(host, "second@factory.example", "admin")):
        assert refusal(newcomer.http.get("/rfqs")) == (403, "deerflow.no_role")
    people = {user["name"]: user["roles"] for user in lan.get("/users")}
    assert people == {"Early Bird": [], "Lan Pham": ["merchandiser", "manager", "admin"], "Second": []}
    assert lan.get("/cards") == []
    assert lan.http.get("/auth/status").status_code == 404
    assert host.model_calls == 0


def test_an_address_changed_in_the_host_opens_nobody_elses_mail(start):
    mai = start().hire("mai", "merchandiser")
    mai.user.email = "zean@factory.example"

    assert mai.get("/me")["email"] == "mai@factory.example"


def test_other_messages_are_refused_in_the_persons_language_but_subagents_pass(start):
    host = start()
    host.admin.put("/me/preferences", language="th")

    assert host.admin.say(NOT_FOR_BRAIN).text.strip() == phrase("chat.out_of_scope", "th")
    assert host.model_calls == 0
    assert host.admin.say("/ask-pipeline", is_subagent=True).text == HOSTS_ANSWER


def test_other_messages_can_go_to_the_hosts_agent_with_its_tools_and_cards(start):
    host = start(other_messages="pass")
    lan, newcomer = host.admin, Visitor(host, "new@factory.example")
    host.script = [AIMessage("", tool_calls=[{"name": "look_up", "args": {}, "id": "call-1"}])]

    passed = [
        lan.say(NOT_FOR_BRAIN),
        lan.say("/deep-research denim"),
        lan.answer("call-2", value="generate a BOM"),
        newcomer.say(NOT_FOR_BRAIN),
    ]

    assert [(each.text, each.title) for each in passed] == [(HOSTS_ANSWER, None)] * 4
    assert host.model_calls == 5
    assert "no role in Brain" in newcomer.say("/generate-bom NF-2041").text
    assert "Confirm RFQ" in intake_card(lan).options
    assert host.model_calls == 5


def test_where_nobody_can_click_a_card_is_put_in_words(start):
    lan = start().admin

    intake = lan.say("Please take this in", {"rfq.eml": rfq_mail()}, disable_clarification=True)

    assert intake.card is None
    assert re.search(r"^\d\. Confirm RFQ", intake.text, re.MULTILINE)


def test_a_run_that_the_host_repeats_gets_the_same_card(start):
    lan = start().admin

    first, again = (lan.say("/generate-bom", run_id="one").card for _ in range(2))

    assert first["id"] == again["id"] != lan.say("/generate-bom").card["id"]


def test_what_brain_cannot_take_is_said_in_the_chat(start):
    host = start()
    lan = host.admin
    (host.folder / "private.eml").write_bytes(rfq_mail())
    (lan.uploads / "link.eml").symlink_to(host.folder / "private.eml")
    lan.put("/settings/limits", upload_megabytes=1)

    assert "empty.pdf is empty" in lan.say("BOM", {"empty.pdf": b""}).text
    assert "larger than 1 MB" in lan.say("BOM", {"big.pdf": bytes(2**20 + 1)}).text
    for name in ("link.eml", "../../../private.eml", "gone.eml"):
        assert "did not arrive whole" in lan.say("Take this in", {name: None}).text
    assert "under 10000 characters" in lan.say("x" * 10_001).text


@pytest.mark.parametrize(("module", "name"), [(reply, "converse"), (gateway, "current_user")])
def test_a_bug_does_not_raise_into_the_host(start, monkeypatch, module, name):
    host = start()
    monkeypatch.setattr(module, name, None)

    assert host.admin.say("/ask-pipeline").text.strip() == phrase("engine.unexpected", cause="TypeError")
    assert host.model_calls == 0


def test_a_brain_that_cannot_start_says_so_and_logs_why(start, monkeypatch, caplog):
    monkeypatch.setenv("BRAIN_WORKFLOWS_FOLDER", "missing")
    lan = Visitor(start(set_up=False), "lan@factory.example", "admin")

    assert phrase("deerflow.not_running") in lan.say("/ask-pipeline").text
    assert lan.http.get("/me").status_code == 503
    assert "missing" in caplog.text


def test_the_hosts_skills_follow_the_factorys_own_workflows(start, monkeypatch, tmp_path):
    monkeypatch.setenv("BRAIN_WORKFLOWS_FOLDER", str(OWN_WORKFLOWS))
    (tmp_path / "skills/brain/gone").mkdir(parents=True)
    (tmp_path / "skills/brain/gone/SKILL.md").write_text("A prompt that the factory has dropped")

    start()

    names = {path.parent.name for path in tmp_path.glob("skills/brain/*/SKILL.md")}
    assert {"order-samples", "generate-bom", "draft-quote"} <= names
    assert "gone" not in names


def test_until_the_host_starts_the_plugin_nothing_is_touched_or_taken_over(tmp_path):
    host = DeerFlow(tmp_path)

    install(host, {"home": str(tmp_path / "brain")})

    assert list(tmp_path.iterdir()) == []
    assert BrainMiddleware.plugin is None
    host.url = "http://127.0.0.1"
    assert Visitor(host, "lan@factory.example").say("/generate-bom").text == HOSTS_ANSWER
