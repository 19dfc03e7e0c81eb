from decimal import Decimal

import pytest

from brain_contracts.messages import BrainError
from vinmake.llm import ledger, vectors
from vinmake.llm.embedding import MODEL
from vinmake.wording import render


def shelve(library):
    library.document("a.txt", b"Each carton holds forty.")
    library.document("b.txt", b"Each button is horn.")


def test_changing_the_model_makes_every_vector_again(library, openai):
    shelve(library)
    assert library.index().model == MODEL

    for model in ("text-embedding-3-large", "text-embedding-3-small"):
        library.use_embeddings(**openai.settings | {"model": model})
        assert library.search("horn")[0].title == "b.txt"
        status = library.index()
        assert (status.model, status.without_vector, status.problem) == (model, 0, None)
        assert [library.search(word)[0].title for word in ("thùng", "cúc")] == ["a.txt", "b.txt"]
    assert openai.inputs.count("Each button is horn.") == 2

    library.use_embeddings(model="local")
    library.index()
    assert library.search("packing box")[0].title == "a.txt"


def test_with_a_refused_key_search_goes_by_words_and_a_new_key_mends_it_at_once(library, openai):
    library.use_embeddings(**openai.settings | {"api_key": "sk-mistyped"})
    shelve(library)
    status = library.index()
    assert render(status.problem).startswith("OpenAI's embedding model did not accept the API key, so")
    assert (status.without_vector, library.sources("horn")) == (2, {"b.txt"})
    assert "horn" not in openai.inputs

    library.use_embeddings(**openai.settings)
    assert library.index().without_vector == 0


@pytest.mark.parametrize("garbage", ["<h1>Sign in to the proxy</h1>", "{", "{}", '{"data": [{"index": 0}]}'])
def test_an_answer_that_holds_no_vectors_is_a_named_fault(local, openai, garbage):
    openai.garbage = garbage
    local.use_embeddings(**openai.settings)
    shelve(local)
    assert local.index().problem.args == {"fault": "malformed"}


def test_vectors_are_paid_from_the_days_budget(local, openai):
    local.use_embeddings(**openai.settings)
    shelve(local)
    local.index()
    with local.services.database.transaction() as db:
        assert ledger.spent_today(db) == Decimal("0.00013")

    local.use_model({"day_budget": "0.00013"})
    local.document("c.txt", b"One more")
    assert (local.index().problem.code, len(openai.inputs)) == ("models.day_budget", 2)


def test_a_stored_key_goes_to_no_other_address(local, openai):
    local.use_embeddings(**openai.settings)
    local.use_embeddings(**openai.settings | {"api_key": None})
    with pytest.raises(BrainError) as raised:
        local.use_embeddings(model="text-embedding-3-large", base_url=openai.settings["base_url"] + "/other")
    assert raised.value.message.code == "models.key_again"


def test_without_the_local_model_search_goes_by_words(local, monkeypatch):
    monkeypatch.setattr(vectors, "local_embedder", lambda: None)
    shelve(local)
    assert (local.index().problem.code, local.sources("cartons")) == ("knowledge.no_local_model", {"a.txt"})
