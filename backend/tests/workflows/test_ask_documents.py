import json
import subprocess

import pytest

from tests.chats import Chat
from tests.commands import BRAIN, environment
from tests.desk import ok, refusal
from tests.knowledge.library import configure
from tests.mails import tech_pack
from tests.markers import SUPPLIER_MAIL
from tests.model_server import Status
from vinmake.questions import by_reranker

CARTONS = "Export cartons must be five-ply and may weigh at most 18 kg when full."
NEEDLES = "Every garment passes a needle detector before it is folded."
WEIGHT = "How much may a full carton weigh?"


@pytest.fixture
def manual(factory):
    factory.add_document("safety.txt", NEEDLES)
    return factory.add_document("packing.txt", CARTONS)


def ask(desk, question):
    return desk.post("/questions", question=question)


def test_the_passage_is_quoted_or_the_question_refused_and_both_are_recorded(factory, manual):
    found, absent = ask(factory.mai, WEIGHT), ask(factory.mai, "Who painted the Mona Lisa?")
    assert (found["answer"], found["sources"][0]["file"]) == (CARTONS, manual)
    assert (absent["verdict"], absent["sources"]) == ("not_in_sources", [])
    recorded = [each["answered"] for each in factory.mai.get("/questions")]
    assert [(each["verdict"], len(each["sources"])) for each in recorded] == [
        ("not_in_sources", 0),
        ("answered", 1),
    ]
    assert factory.zean.get("/questions") == []
    first, second = factory.mai.get("/passages", q="carton weight")
    assert (first["text"], first["score"] > second["score"]) == (CARTONS, True)


def test_a_style_is_answered_from_its_own_pack_alone(factory):
    for ref, note in (("NF-2041", "Wash at 40 degrees."), ("NF-2042", "Wash by hand in cold water.")):
        factory.add_document(f"pack {ref[-1]}.pdf", tech_pack(ref, note=note))
    found = ask(factory.mai, "How do you wash NF-2042?")
    assert ([(each["title"], each["page"]) for each in found["sources"]], len(found["queries"])) == (
        [("pack 2.pdf", 1)],
        2,
    )
    assert ask(factory.mai, "How do you wash NF-2043?")["sources"] == []
    assert (
        "asking.from_page"
        in Chat(factory.mai).say("what does the tech pack say about washing NF-2042?").codes
    )


def test_vietnamese_and_thai_go_by_their_words(factory):
    factory.add_document("a.txt", "Mỗi thùng carton nặng tối đa 18 kg.")
    factory.add_document("b.txt", "กล่องแต่ละใบมีน้ำหนักไม่เกิน 20 กิโลกรัม")
    assert "18 kg" in ask(factory.mai, "Mỗi thùng carton được nặng tối đa bao nhiêu?")["answer"]
    assert "20" in ask(factory.mai, "กล่องแต่ละใบมีน้ำหนักเท่าไหร่")["answer"]
    assert ask(factory.mai, "Khi nào công ty được nghỉ Tết?")["sources"] == []


def test_without_the_reranker_english_does_too(factory, manual, monkeypatch):
    monkeypatch.setattr(by_reranker, "local_reranker", lambda: None)
    assert ask(factory.mai, WEIGHT)["answer"] == CARTONS
    assert ask(factory.mai, "Who painted the Mona Lisa?")["sources"] == []


def test_a_merchandisers_question_never_reaches_a_costs_document(factory, model):
    file = factory.add_document("costs.txt", "Our sewing minute costs 0.0777 dollars.", factory.zean)
    assert ask(factory.mai, "What does a sewing minute cost?")["verdict"] == "nothing_found"
    assert (model.requests, factory.mai.get("/documents"), factory.mai.get("/passages", q="minute")) == (
        [],
        [],
        [],
    )
    assert refusal(factory.mai.http.post("/documents", json={"file": file}))[0] == 404
    copy = factory.mai.upload("copy.txt", factory.zean.download(file))
    assert refusal(factory.mai.http.post("/documents", json={"file": copy}))[1] == "asking.kept_for_managers"
    assert factory.mai.http.delete(f"/documents/{file['sha256']}").status_code == 403
    assert "0.0777" in ask(factory.zean, "What does a sewing minute cost?")["answer"]


def test_a_model_judges_tries_a_better_query_and_then_words_the_answer(factory, manual, model):
    def pick(given):
        return {"answering": [each["number"] for each in given["passages"] if "18 kg" in each["text"]]}

    model.answer("Evaluated", {"answering": [], "better_query": "detector"}, pick)
    model.answer("Worded", {"answer": "At most 18 kg.", "quote": "at most 18 kg"})
    found = ask(factory.mai, WEIGHT)
    assert (found["answer"], found["queries"], found["is_quoted"]) == (
        "At most 18 kg.",
        [WEIGHT, "detector"],
        False,
    )

    model.answer("Worded", {"answer": "At most 25 kg.", "quote": "at most 18 kg"})
    assert ask(factory.mai, "What is the carton limit?")["answer"] == CARTONS

    model.answer("Evaluated", {"answering": [], "better_query": "again"})
    assert len(ask(factory.mai, "Which needle size?")["queries"]) == 2

    model.answer("Evaluated", Status(401))
    found = ask(factory.mai, "How heavy may export cartons be?")
    assert (found["answer"], bool(found["problem"])) == (CARTONS, True)


def test_deleting_takes_its_chunks_and_vectors(factory, manual):
    other = factory.hire("Binh", "merchandiser")
    assert refusal(other.http.delete(f"/documents/{manual['sha256']}")) == (403, "asking.not_your_document")
    ask(other, WEIGHT)
    ok(factory.mai.http.delete(f"/documents/{manual['sha256']}"))
    assert "18 kg" not in str(other.get("/questions"))
    assert other.http.get(f"/files/{manual['sha256']}").status_code == 404
    assert (factory.count("chunks"), factory.count("chunk_vectors")) == (1, 1)
    assert [each["file"]["name"] for each in factory.mai.get("/documents")] == ["safety.txt"]
    assert ask(factory.mai, WEIGHT)["sources"] == []


def test_a_file_that_a_record_rests_on_is_not_deleted(factory):
    factory.card_at("bom")
    [pack] = factory.zean.get("/documents")
    assert refusal(factory.zean.http.delete(f"/documents/{pack['file']['sha256']}")) == (
        409,
        "asking.record_rests_on_it",
    )


def test_nor_is_a_price_list_whose_prices_wait_or_were_approved(factory):
    factory.zean.drop_mail(SUPPLIER_MAIL)
    factory.zean.card("supplier_prices")
    [listed] = factory.zean.get("/documents")
    for status in ("open", "decided"):
        factory.sql("UPDATE cards SET status = :status WHERE kind = 'supplier_prices'", status=status)
        refused = factory.zean.http.delete(f"/documents/{listed['file']['sha256']}")
        assert refusal(refused) == (409, "asking.card_rests_on_it")


def test_a_bad_question_or_document_says_why(factory):
    for question, code in ((" ", "knowledge.empty_question"), ("why " * 600, "knowledge.long_question")):
        assert refusal(factory.mai.http.post("/questions", json={"question": question}))[1] == code
    for size, code in ((0, "uploads.empty"), (10**10, "uploads.too_large")):
        assert refusal(factory.mai.http.post("/uploads", json={"name": "a.txt", "size": size}))[1] == code
    factory.add_document("setup.exe", b"MZ\0\1")
    factory.add_document("cut.pdf", b"%PDF-1.4")
    problems = [
        each["problem"]["code"] for each in factory.mai.get("/documents") if each["state"] == "failed"
    ]
    assert problems == ["documents.broken", "knowledge.unsupported"]


def test_brain_ask_answers_line_by_line(factory, manual, tmp_path, database_url):
    configure(tmp_path, database_url=database_url)
    questions = f"{WEIGHT}\n\nWho painted the Mona Lisa?\n"
    done = subprocess.run(
        [BRAIN, "ask", "--json"], input=questions, env=environment(tmp_path), capture_output=True, text=True
    )
    found, empty, absent = map(json.loads, done.stdout.splitlines())
    assert (found["refused"], found["sources"][0]["text"], absent["refused"]) == (False, CARTONS, True)
    assert manual["sha256"] in found["sources"][0]["provenance_id"]
    assert empty["error"] in done.stderr
