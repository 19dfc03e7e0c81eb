"""`make studio`, through its server's API. The tests share one server, which the last of them stops."""

import os
import re
import subprocess
import sys
from contextlib import closing, suppress
from uuid import UUID

import httpx
import pytest

from tests.desk import PATIENCE_SECONDS, Desk, eventually, ok, refusal
from tests.factory import serving
from tests.folders import reachable_folder
from vinmake import bootstrap
from vinmake.cutmake.rfqs import get_item
from vinmake.db.base import now
from vinmake.engine.runner import advance_run
from vinmake.engine.tables import Card
from vinmake.hosts import standalone
from vinmake.runtime.config import Config
from vinmake.sample.founding import found_factory
from vinmake.sample.history import write_history
from vinmake.sample.home import sign_in_tokens
from vinmake.sample.staff import Staff
from vinmake.sample.story import history, mails

COMMAND = [sys.executable, "-m", "vinmake.hosts.studio", "--port", "0"]
MAILS = ["short-run", "workbook", "no-pack", "newsletter"]


class Studio:
    def __init__(self, home):
        self.home, self.log = home, home / "studio.log"
        self.started_in = home / "checkout"
        self.started_in.mkdir()
        # The real home's settings are unusable, so a Studio that read them would fail.
        (home / "config.yaml").write_text("not: [valid")
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                COMMAND,
                cwd=self.started_in,
                env=os.environ | {"BRAIN_HOME": str(home)},
                stdout=log,
                stderr=log,
            )

    def connect(self):
        address = eventually(
            lambda: self._is_running() and re.search(r"http://[\d.]+:\d+", self.log.read_text())
        )
        self.http = httpx.Client(base_url=address[0], timeout=PATIENCE_SECONDS, trust_env=False)
        eventually(lambda: self._is_running() and self._answers(), "the server")

    def _is_running(self):
        assert self.process.poll() is None, self.log.read_text()
        return True

    def _answers(self):
        with suppress(httpx.ConnectError):
            return self.http.get("/ok").is_success

    def stop(self):
        self.process.terminate()
        return self.process.wait()


class Thread:
    def __init__(self, studio, graph):
        self.http, self.graph = studio.http, graph
        self.id = ok(self.http.post("/threads", json={}))["thread_id"]

    def start(self, role=None, **given):
        return self._run(role, input=given)

    def resume(self, answer, role=None):
        return self._run(role, command={"resume": answer})

    def _run(self, role, **body):
        """Gives the card where the graph has paused, and else its last state."""
        body |= {"assistant_id": self.graph, "context": {"role": role}}
        state = ok(self.http.post(f"/threads/{self.id}/runs/wait", json=body))
        return state["__interrupt__"][0]["value"] if "__interrupt__" in state else state


@pytest.fixture(scope="module")
def studio_home():
    with reachable_folder() as folder:
        yield folder


@pytest.fixture(scope="module")
def services(studio_home):
    """The sample with no past RFQs and an empty Inbox, since the whole of it is slow to make."""
    no_past = history().model_copy(update={"rfqs": []})
    with bootstrap.open_brain(studio_home / "sample", Config.model_construct()) as opened:
        with opened.database.transaction() as db:
            sample = found_factory(db)
        sample.has_inbox = True
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("vinmake.sample.history.history", lambda: no_past)
            write_history(opened, sample)
        yield opened


@pytest.fixture(scope="module")
def studio(studio_home, services):
    running = Studio(studio_home)
    try:
        staff = Staff(services)
        errands = [staff.receive(mails().waiting[key], key, now()) for key in MAILS]
        running.connect()
        list(staff.work(errands))
        with closing(running.http):
            yield running
    finally:
        running.stop()


@pytest.fixture(scope="module")
def mai(services):
    """The merchandiser's Inbox, as `brain demo` serves it beside Studio."""
    with serving(standalone.create_app(services, sign_in_links=True)) as url:
        desk = Desk(url)
        desk.http.get("/auth/link", params={"token": sign_in_tokens(services)["merchandiser"][1]})
        yield desk


def in_inbox(desk, card):
    return desk.get(f"/cards/{card['card_id']}")


def test_it_lists_the_aggregator_and_every_workflow_with_its_own_nodes(studio, services):
    graphs = {
        each["graph_id"]: each["assistant_id"]
        for each in ok(studio.http.post("/assistants/search", json={"limit": 100}))
    }
    assert set(graphs) == {"aggregator", *(workflow.name for workflow in services.registry.workflows)}

    def nodes(name):
        drawn = ok(studio.http.get(f"/assistants/{graphs[name]}/graph", params={"xray": True}))
        return {node["id"].rpartition(":")[2] for node in drawn["nodes"]}

    assert nodes("aggregator") >= {"classify", "route", "invoke"}
    for workflow in services.registry.workflows:
        assert nodes(workflow.name) >= set(workflow.flow.nodes if workflow.flow else ["run"])
    schemas = ok(studio.http.get(f"/assistants/{graphs['generate-bom']}/schemas"))
    assert set(schemas["input_schema"]["properties"]) == {"about", "parameters"}


def test_the_aggregator_asks_and_remembers_its_question(studio):
    chat = Thread(studio, "aggregator")
    assert chat.start(text="/generate-quotation")["reply"][-1]["kind"] == "question"
    (card,) = chat.start(text="MF-2310")["cards"]
    assert (card["kind"], card["status"]) == ("quotation", "open")
    assert "MF-2310" in card["title"]

    unseen = chat.start(text="/generate-quotation MF-2310", role="merchandiser")
    assert unseen["cards"] == []
    assert unseen["reply"][0]["message"] == "Draft prepared. Sent to the manager for approval."


def test_a_bom_is_refused_then_edited_and_approved_and_its_cost_follows(studio, services, mai):
    before = mai.card("bom", "CC-J318")
    thread = Thread(studio, "generate-bom")
    card = thread.start(about="CC-J318")
    assert mai.fresh(before)["replaced_by"] == card["card_id"]
    assert card["draft"] == in_inbox(mai, card)["draft"]

    blocked = card["actions"]["approve"]
    assert thread.resume(blocked)["refused"] == card["blockers"][0]["text"]
    assert thread.resume("yes")["refused"]
    guesses = [blocker["target"] for blocker in card["blockers"]]
    card = thread.resume({"version": card["version"], "edit": {"op": "confirm", "ids": guesses}})
    assert (card["refused"], card["blockers"]) == (None, [])

    approve = card["actions"]["approve"]
    assert "changed while you were looking" in thread.resume(blocked)["refused"]
    assert "merchandiser" in thread.resume(approve, role="admin")["refused"]
    assert refusal(mai.try_decide(in_inbox(mai, card))) == (409, "studio.decide_there")

    result = thread.resume(approve)["result"]
    assert result["card"]["status"] == "decided"
    assert [(each["kind"], each["status"]) for each in result["waiting"]] == [("cost", "open")]
    with services.database.transaction() as db:
        assert get_item(db, UUID(card["parameters"]["item_id"])).bom is not None
    history = mai.get(f"/cards/{card['card_id']}/history")
    assert [step["node"] for step in history["steps"]] == ["draft", "commit"]
    assert len(history["corrections"]) == 1


def test_a_quotation_is_approved_only_with_its_pdf_named(studio):
    thread = Thread(studio, "generate-quotation")
    approve = thread.start(about="MF-2310")["actions"]["approve"]
    assert "PDF is not the one" in thread.resume(approve | {"preview_sha256": None})["refused"]
    assert [card["kind"] for card in thread.resume(approve)["result"]["waiting"]] == ["reply"]


def test_an_unknown_subject_is_refused_with_those_that_wait(studio):
    thread = Thread(studio, "intake-email")
    state = thread.start(about="nothing like it")
    assert state["refused"]
    assert any("cotton" in card["title"] for card in state["result"]["waiting"])
    card = thread.start(about="Selvedge Weekly")
    assert card["kind"] == "intake"


def test_a_read_only_workflow_answers_at_once(studio):
    state = Thread(studio, "summarize-style").start(about="CC-J318")
    assert "Cedar Coast" in str(state["result"]["reply"])


def test_a_card_that_its_sisters_approval_overtook_is_drafted_again_on_resuming(studio, mai):
    request = "Please quote FOB\nStyle ZZ-100 hoodie 500 pcs\nStyle ZZ-200 shirt 700 pcs"
    intake = Thread(studio, "intake-email")
    intake.resume(intake.start(about=request)["actions"]["approve"])
    thread = Thread(studio, "create-style")
    card = thread.start(about="ZZ-200")

    sister = mai.edit(mai.card("style", "ZZ-100"), "no_pack")
    sister = mai.edit(sister, "new_client", name="Zed Outfitters")
    mai.decide(sister)
    mai.card("bom", "ZZ-100")
    assert in_inbox(mai, card)["status"] == "open"

    again = thread.resume(card["actions"]["decline"])
    assert "changed while you were looking" in again["refused"]
    assert again["party"] == "Zed Outfitters"


def test_a_failed_step_says_why_and_the_inbox_can_start_it_again(studio, mai):
    thread = Thread(studio, "create-style")
    card = thread.start(about="CC-H232")
    missing = {"name": "pack.pdf", "sha256": "0" * 64, "size": 3, "kind": "pdf"}
    failed = thread.resume(card["actions"]["add_files"] | {"payload": {"files": [missing]}})
    assert failed["__error__"]["message"] == "There is no such file."

    assert mai.post(f"/cards/{card['card_id']}/retry")["id"] == mai.card("style", "CC-H232")["id"]


def test_no_worker_advances_it_and_the_inbox_can_end_it(studio, services, mai):
    thread = Thread(studio, "create-style")
    card = thread.start(about="CC-J318")
    with services.database.transaction() as db:
        run = db.get_one(Card, card["card_id"]).run
    advance_run(services, run.id)
    with services.database.transaction() as db:
        assert db.get_one(Card, card["card_id"]).run.lease == run.lease

    mai.post(f"/cards/{card['card_id']}/put-away")
    assert "put this card away" in thread.resume(card["actions"]["decline"])["refused"]


def test_stopping_gives_an_abandoned_card_back_with_its_edits_and_leaves_no_files(studio, services, mai):
    thread = Thread(studio, "create-style")
    card = thread.start(about="CC-H232")
    assert card["blockers"]
    assert thread.resume({"version": card["version"], "edit": {"op": "no_pack"}})["blockers"] == []

    assert studio.stop() == 0
    with bootstrap.worker(services):
        mai.decide(mai.card("style", "CC-H232"))
        mai.card("bom", "CC-H232")
    assert list(studio.started_in.iterdir()) == []
