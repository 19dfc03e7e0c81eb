import json
import re
import subprocess

from brain_contracts.bom_agent import Material
from tests.commands import BRAIN, environment
from tests.desk import blockers, refusal
from tests.factory import STAGES, running_factory
from tests.knowledge.library import configure
from tests.mails import everyday_mail, rfq_mail
from vinmake.evaluation.running import RAN, Floors, score
from vinmake.evaluation.sets import SHIPPED, sets_in

MAIL = {"from": "anna@northfield.example", "subject": "Papers", "body": "Please send your GOTS certificate."}


def brain_eval(home, *arguments):
    command = [BRAIN, "eval", *map(str, arguments)]
    return subprocess.run(command, env=environment(home), capture_output=True, text=True)


def write_set(folder, kind, *cases):
    (folder / f"{kind}.jsonl").write_text("\n".join(map(json.dumps, cases)))
    [found] = sets_in(folder)
    return found


def own_scores(home):
    return {each.kind: score(each, Floors()) for each in sets_in(home / "evals")}


def test_a_crashed_case_is_wrong_and_a_score_below_its_floor_fails_the_command(tmp_path):
    write_set(tmp_path, "mail", {"file": "gone.eml", "language": "en"}, MAIL | {"language": "en"})
    (tmp_path / "floors.yaml").write_text("mail: {at_least: {language: 0.6}}")
    done = brain_eval(tmp_path, "--cases", tmp_path, "--only", tmp_path.name, "--json")
    assert json.loads(done.stdout)["measures"]["language"] == {
        "score": 0.5,
        "right": 1,
        "of": 2,
        "floor": 0.6,
    }
    assert (done.returncode, "Below the floor" in done.stderr) == (1, True)

    assert "gone.eml" in brain_eval(tmp_path, "--cases", tmp_path, "--only", tmp_path.name).stdout

    (tmp_path / "mail.jsonl").write_text("{}\n{oops")
    assert "mail.jsonl:2 cannot be read" in brain_eval(tmp_path, "--cases", tmp_path).stderr


def test_the_judge_is_another_model_and_says_that_it_needs_a_key(factory, stand_in, tmp_path, database_url):
    configure(tmp_path, database_url=database_url)
    assert "API key" in brain_eval(tmp_path, "--judge").stderr

    factory.admin.put("/settings/model", **stand_in.settings(judge_model="claude-opus-4-6"))
    stand_in.answer("Analysed", {"summary": "", "intent": "payment", "urgency": "low", "action_items": []})
    stand_in.answer("Grade", {"score": 2, "reasons": ["Curt."]}, {"score": 5, "reasons": []})
    models, judged = factory.services.models, "judged 4 or 5 of 5"
    (tmp_path / "a").mkdir(), (tmp_path / "b").mkdir()
    replies = score(
        write_set(tmp_path / "a", "replies", MAIL | {"intent": "payment"}), Floors(), False, models, models
    )
    pack = {"file": str(SHIPPED / "techpacks/torvane.pdf")}
    boms = score(write_set(tmp_path / "b", "bom", pack), Floors(), judge=models)

    assert (replies.checks["intent"], replies.checks[judged], boms.checks[judged]) == (
        [True],
        [False],
        [True],
    )
    assert {each.body["model"] for each in stand_in.asked("Grade")} == {"claude-opus-4-6"}
    assert stand_in.asked("Analysed")[0].body["model"] == "claude-sonnet-4-6"
    assert stand_in.asked("Grade")[1].given["bill_of_materials"]


def test_a_corrected_bom_becomes_a_case_only_once_accepted(factory, tmp_path):
    card = factory.card_at("bom")
    line = card["draft"]["bom"]["lines"][0]
    material = {key: line[key] for key in Material.model_fields} | {"consumption": "1.8"}
    factory.mai.edit(card, "correct", id=line["id"], material=material)
    factory.approve("bom")
    [case] = factory.zean.get("/eval-cases")
    assert own_scores(tmp_path) == {}

    factory.zean.put(f"/eval-cases/{case['source_id']}", accepted=True)
    result = own_scores(tmp_path)["bom"]
    assert (result.checks["amounts"], result.share("recall")) == ([False, True, True], 1)

    factory.zean.put(f"/eval-cases/{case['source_id']}", accepted=False)
    assert (own_scores(tmp_path), factory.zean.get("/eval-cases")) == ({}, [])


def test_a_model_proposes_hard_cases_and_a_manager_keeps_some(factory, stand_in, tmp_path):
    starting = {"parameters": {"job": "routing"}}
    assert (
        refusal(factory.zean.http.post("/workflows/propose-cases/runs", json=starting))[1]
        == "learning.needs_model"
    )
    factory.admin.put("/settings/model", **stand_in.settings())
    invented = {"order me a pizza": "refuse", "cost it, or not": "draft-true-cost", "fly": "no-such-workflow"}
    cases = [{"text": text, "expect": label, "why": "Odd."} for text, label in invented.items()]
    stand_in.answer("Inventions", {"cases": cases})

    factory.zean.start("propose-cases")
    card = factory.zean.card("hard_cases")
    assert (len(card["draft"]["cases"]), blockers(card)) == (2, ["learning.accept_one"])
    factory.wait_for_commit(factory.zean.decide(factory.zean.edit(card, "accept_cases", accept={0: True})))

    assert own_scores(tmp_path)["routing"].checks[RAN] == [True]
    assert [each["title"] for each in factory.zean.get("/eval-cases")] == ["order me a pizza"]


def test_the_same_mails_give_the_same_drafts_in_two_homes(tmp_path, new_database):
    rfq, other = rfq_mail(), everyday_mail()

    def drafts(name):
        (tmp_path / name).mkdir()
        with running_factory(tmp_path / name, new_database()) as factory:
            factory.mai.drop_mail(rfq)
            seen = []
            for stage in STAGES:
                seen.append(factory.zean.card(stage)["draft"])
                factory.approve(stage)
            arrival = factory.mai.drop_mail(other)
            factory.zean.idle()
            factory.mai.start("answer-email", mail_id=arrival["mail_id"])
            seen.append(factory.mai.card("answer")["draft"])
        # Each home has its own ids and clock.
        return re.sub(
            r"[0-9a-f]{8}-[0-9a-f-]{27}|T\d\d:\d\d:[\d.]+", "", json.dumps(seen, indent=0)
        ).splitlines()

    assert drafts("first") == drafts("second")
