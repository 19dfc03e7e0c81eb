"""One suite for the BOM agent, in this process and behind `brain service bom`."""

import json
import os
import re
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from uuid import uuid4

import httpx
import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from brain_contracts.bom_agent import BomGenerationRequest, BomGenerationResponse
from brain_contracts.messages import ConflictError, UnavailableError
from tests.bom.packs import AMOUNTS, HEADER, ROWS, pdf, table, workbook
from tests.commands import BRAIN
from tests.factory import running_factory
from vinmake.bom.remote import RemoteBomAgent
from vinmake.bootstrap import open_brain
from vinmake.db.blobs import FolderBlobs
from vinmake.documents.kinds import describe_file
from vinmake.runtime.config import Config

TOKEN = "sixteen-or-more-letters"
PACK = pdf("Style no: AB-1234", table([HEADER, *ROWS]))


@contextmanager
def running_service(home):
    variables = {name: value for name, value in os.environ.items() if name != "BRAIN_CONFIG"}
    command, variables["BRAIN_HOME"] = [BRAIN, "service", "bom", "--port", "0"], str(home)
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://[\d.]+:\d+", process.stdout.readline())[0]
        finally:
            process.terminate()
    assert process.returncode == 0


@pytest.fixture(scope="module")
def shared(migrated_postgres, tmp_path_factory):
    """A home, its database, and the service's address."""
    home, template = tmp_path_factory.mktemp("service"), conninfo_to_dict(migrated_postgres)["dbname"]
    with psycopg.connect(migrated_postgres, dbname="postgres", autocommit=True) as server:
        server.execute(f"CREATE DATABASE bom_service TEMPLATE {template}")
        url = make_conninfo(migrated_postgres, dbname="bom_service")
        (home / "config.yaml").write_text(json.dumps({"database_url": url, "service_token": TOKEN}))
        with running_service(home) as address:
            yield home, url, address
        server.execute("DROP DATABASE bom_service WITH (FORCE)")


@pytest.fixture(params=["in process", "over HTTP"])
def agent(request, shared):
    home, url, address = shared
    remote = {"bom_url": address, "service_token": TOKEN} if request.param == "over HTTP" else {}
    with open_brain(home, Config(database_url=url, **remote)) as services:
        yield services.bom


@pytest.fixture
def asking(shared):
    def request(*contents, **more):
        for content in contents:
            FolderBlobs(shared[0] / "files").put(content)
        files = [describe_file("pack.pdf", content) for content in contents]
        return BomGenerationRequest(request_id=str(uuid4()), files=files, **more)

    return request


def test_it_reads_a_pack_and_tells_its_progress(agent, asking):
    request, said = asking(PACK), []
    lines = agent.generate(request, said.append).lines[:5]
    assert [(line.component, f"{line.consumption:f} {line.unit}") for line in lines] == AMOUNTS
    assert [message.code for message in said] == ["bom.reading_page"]
    assert agent.summarize(request.files[0], ["AB-1234"]).mentions == ["AB-1234"]


def test_a_request_sent_again_is_not_read_again(agent, asking):
    request, said = asking(workbook([HEADER, *ROWS]), description="Enzyme wash\u2028for a jacket"), []
    with ThreadPoolExecutor(2) as pool:
        first, raced = pool.map(lambda _: agent.generate(request, lambda _: None), range(2))
    assert first == raced == agent.generate(request, said.append)
    assert (said, first.category) == ([], "jacket")


def test_an_id_used_for_another_request_is_refused(agent, asking):
    request = asking(PACK)
    agent.generate(request, lambda _: None)
    with pytest.raises(ConflictError):
        agent.generate(request.model_copy(update={"category": "skirt"}), lambda _: None)


def test_a_bad_or_missing_file_is_a_problem_in_the_response(agent, asking):
    request = asking(PACK[:400])
    request.files.append(describe_file("gone.pdf", pdf("Never stored")))
    problems = agent.generate(request, lambda _: None).problems
    assert [problem.code for problem in problems] == ["documents.broken", "files.lost"]


def test_plain_json_needs_the_token_and_a_whole_request(shared, asking):
    def post(body, token=TOKEN):
        headers = {"Authorization": f"Bearer {token}"}
        return httpx.post(
            f"{shared[2]}/v0/generate-bom", json=body, headers=headers, trust_env=False, timeout=60
        )

    body = asking(PACK).model_dump(mode="json")
    assert BomGenerationResponse(**post(body).json()).style_ref == "AB-1234"
    refused = [post(body, "another"), post({"files": []}), post(body | {"category": "skirt"})]
    assert [answer.status_code for answer in refused] == [401, 422, 409]


def test_a_body_that_does_not_state_its_length_is_refused(shared):
    headers = {"Authorization": f"Bearer {TOKEN}"}
    answer = httpx.post(
        f"{shared[2]}/v0/generate-bom", content=iter([b"{}"]), headers=headers, trust_env=False
    )
    assert answer.status_code == 413


def test_a_wrong_token_and_a_stopped_service_are_told_apart(shared, asking):
    with socket.create_server(("127.0.0.1", 0)) as closed:
        stopped = f"http://127.0.0.1:{closed.getsockname()[1]}"
    for address, code in ((shared[2], "config.service_token"), (stopped, "bom.service_down")):
        with pytest.raises(UnavailableError) as raised:
            RemoteBomAgent(address, "another").generate(asking(PACK), lambda _: None)
        assert raised.value.message.code == code


def test_the_stages_use_the_service_that_the_configuration_names(shared):
    home, url, address = shared
    with running_factory(home, url, bom_url=address, service_token=TOKEN) as factory:
        assert isinstance(factory.services.bom, RemoteBomAgent)
        assert factory.card_at("bom")["draft"]["bom"]["lines"][0]["consumption"] == "1.5"


def test_it_does_not_start_without_a_token(home):
    done = subprocess.run(
        [BRAIN, "service", "bom"], env=os.environ | {"BRAIN_HOME": str(home)}, capture_output=True
    )
    assert (done.returncode, b"service_token" in done.stderr) == (1, True)
