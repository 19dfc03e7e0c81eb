import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from vinmake.aggregator.intent import store
from vinmake.aggregator.intent.classifier import Classifier, Intent, classifier_for
from vinmake.aggregator.manifests import manifests_of
from vinmake.bootstrap import load_registry
from vinmake.llm.embedding import local_embedder

OWN_WORKFLOWS = Path(__file__).parents[1] / "engine/own_workflows"
LESSONS = {"greet": ["hello there", "good morning"], "part": ["goodbye now", "see you later"]}


@pytest.fixture(scope="module")
def shipped():
    return manifests_of(load_registry())


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("BRAIN_CACHE", str(tmp_path))
    return tmp_path / "routing"


@pytest.fixture
def trainings(monkeypatch):
    trained, train = [], store.train
    monkeypatch.setattr(store, "train", lambda *given: trained.append(given) or train(*given))
    return trained


def added(shipped, name, *examples):
    return [*shipped, replace(shipped[0], name=name, description=name, examples=examples, more_examples=())]


def brain_route(lines, *options, **variables):
    command = [sys.executable, "-c", "from vinmake.cli import main; main()", "route", *options]
    run = subprocess.run(command, input=lines, capture_output=True, env=os.environ | variables, check=True)
    return run.stdout.decode()


def test_a_message_reads_the_same_without_its_accents(shipped):
    intent = classifier_for(shipped).intent
    assert intent("tính giá thành cho mã AB-12") == intent("TINH GIA THANH CHO MA ab-12")
    assert intent("tính giá thành cho mã AB-12") == Intent("draft-true-cost")


def test_a_bare_ref_is_unclear(shipped):
    intent = classifier_for(shipped).intent("XK-9910")
    assert intent.workflow is None
    assert len(intent.options) == 4
    assert "summarize-style" in intent.options


@pytest.mark.parametrize(
    "text", ["", " \n", "?!", "🙂", "\x00", "天气怎么样", "a-1" * 50_000, "1," * 50_000], ids=len
)
def test_noise_runs_nothing(shipped, text):
    assert classifier_for(shipped).intent(text).workflow is None


def test_examples_with_no_workflow_are_refused_until_it_is_there(shipped):
    without = [manifest for manifest in shipped if manifest.name != "generate-bom"]
    assert classifier_for(without).intent("make the BOM from this tech pack") == Intent(None)
    named = classifier_for(without).intent("make the BOM for XK-9910")
    assert (named.workflow, len(named.options)) == (None, 4)
    assert classifier_for(shipped).intent("make the BOM for XK-9910") == Intent("generate-bom")


def test_a_workflow_with_no_examples_is_never_picked_or_offered(shipped):
    intent = classifier_for(added(shipped, "order-samples")).intent("order samples")
    assert "order-samples" not in (intent.workflow, *intent.options)


def test_a_new_workflow_takes_over_what_was_out_of_scope_with_no_training(shipped, trainings):
    message = "book a container to Rotterdam for next week"
    assert classifier_for(shipped).intent(message) == Intent(None)
    trainings.clear()
    manifests = added(shipped, "book-freight", "book a container", "reserve space on a ship to Hamburg")
    assert classifier_for(manifests).intent(message) == Intent("book-freight")
    assert not trainings


def test_threads_share_one_classifier(shipped):
    manifests = added(shipped, "wave", "wave at me")
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(classifier_for, [manifests] * 4))) == 1


def test_a_model_is_trained_once_until_its_examples_change(cache, trainings):
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(store.trained, [LESSONS] * 4, [None] * 4)
    assert len(trainings) == 1
    assert all(np.array_equal(other.weights, first.weights) for other in others)
    store.trained(LESSONS | {"part": ["farewell"]}, None)
    assert len(trainings) == 2


def test_only_changed_examples_are_embedded_again(cache):
    embedded = []

    def embed(texts):
        embedded.append(list(texts))
        return np.ones((len(texts), 1), dtype=np.float32)

    store.trained(LESSONS, embed)
    store.trained(LESSONS | {"part": ["goodbye now", "farewell"]}, embed)
    assert embedded[1] == ["farewell"]


def test_a_damaged_model_is_replaced_and_old_ones_are_removed(cache, trainings):
    store.trained(LESSONS, None)
    (path,) = cache.glob("model-*")
    path.write_bytes(path.read_bytes()[:999])
    store.trained(LESSONS, None)
    store.trained(LESSONS, None)
    assert len(trainings) == 2
    for number in range(5):
        store.trained(LESSONS | {"part": [f"bye {number}"]}, None)
    assert len(list(cache.glob("model-*"))) == 4


def test_a_cache_that_cannot_be_written_only_warns(cache, caplog):
    cache.touch()
    assert store.trained(LESSONS, None).names == ["greet", "part"]
    assert "cannot be cached" in caplog.text


def test_without_the_embedding_model_it_routes_by_spelling_and_says_so(shipped, cache, monkeypatch, caplog):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert local_embedder() is None
    assert "spelling alone" in caplog.text
    intent = Classifier(added(shipped, "order-samples", "order a fit sample", "make three samples")).intent
    assert intent("please work out the cost of XK-9910") == Intent("draft-true-cost")
    assert intent("order two samples of XK-9910") == Intent("order-samples")
    assert intent("will it snow on Sunday") == Intent(None)


def test_brain_route_answers_each_line_with_the_factorys_workflows_and_no_database(tmp_path):
    shutil.copytree(OWN_WORKFLOWS, tmp_path / "own")
    (tmp_path / "config.yaml").write_text("workflows_folder: own")
    lines = (
        b"bom for xk-9910\nmake a quotation\n\n\xff\xfe\nmake two samples of XK-9910\n/draft-quote xk-9910"
    )
    routes = [
        json.loads(line) for line in brain_route(lines, "--json", BRAIN_HOME=str(tmp_path)).splitlines()
    ]
    assert routes[0] == {
        "action": "invoke",
        "workflow": "generate-bom",
        "parameters": {"style_ref": "XK-9910"},
        "options": [],
    }
    assert [(route["action"], route["workflow"]) for route in routes[1:]] == [
        ("clarify", "generate-quotation"),
        ("refuse", None),
        ("refuse", None),
        ("invoke", "order-samples"),
        ("invoke", "generate-quotation"),
    ]
    assert {path.name for path in tmp_path.iterdir()} == {"own", "config.yaml"}


def test_a_person_gets_a_table(tmp_path):
    shown = brain_route(b"[/b] bom for xk-9910", BRAIN_HOME=str(tmp_path), COLUMNS="120")
    assert all(cell in shown for cell in ("[/b] bom for xk-9910", "generate-bom", "XK-9910"))
