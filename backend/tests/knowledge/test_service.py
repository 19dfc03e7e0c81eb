"""What only `brain service knowledge` has."""

import socket

import httpx
import pytest

from brain_contracts.access import EVERYTHING
from brain_contracts.messages import UnavailableError
from tests.desk import eventually
from tests.factory import running_factory
from tests.knowledge.library import TOKEN
from tests.mails import rfq_mail
from vinmake.knowledge.remote import RemoteKnowledge


def test_plain_json_needs_the_token_and_reads_as_staff_unless_it_says_otherwise(remote):
    file = remote.file("rfq.eml", rfq_mail(files={})).model_dump()
    headers = {"Authorization": f"Bearer {TOKEN}"}
    with httpx.Client(base_url=f"{remote.url}/v0", headers=headers, trust_env=False, timeout=60) as http:
        mail = http.post("/ingest", json={"file": file, "own_domain": "factory.example"}).json()["email"]
        remote.index()
        asked = {"question": "NF-2041", "scope": {"thread_id": mail["thread_id"]}}
        assert http.post("/retrieve", json=asked).json() == []
        assert http.post("/retrieve?audience=costs", json=asked).json()[0]["mail_id"] == mail["id"]
        refused = [
            http.get("/emails", headers={"Authorization": "Bearer another"}),
            http.get(f"/emails/{mail['id']}"),
            http.get("/emails?since=-1"),
            http.post("/retrieve", json={"question": "x", "scope": {"client": "Solano"}}),
            http.put(f"/threads/{mail['thread_id']}/burn"),
        ]
        assert [answer.status_code for answer in refused] == [401, 404, 422, 422, 422]
        assert "/v0/provenance/lookup" in http.get("/openapi.json").json()["paths"]


def test_a_wrong_token_and_a_stopped_service_are_told_apart(remote):
    with socket.socket() as stopped:
        stopped.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{stopped.getsockname()[1]}"
        for address, code in ((remote.url, "config.service_token"), (nowhere, "knowledge.service_down")):
            with pytest.raises(UnavailableError) as raised:
                RemoteKnowledge(address, "another").status()
            assert raised.value.message.code == code


def test_the_stages_use_the_service_that_the_configuration_names(remote):
    config = dict(remote.config)
    with running_factory(remote.home, config.pop("database_url"), **config) as factory:
        assert isinstance(factory.services.knowledge, RemoteKnowledge)
        assert factory.card_at("reply")["draft"]["to"][0]["address"] == "anna@northfield.example"
        [mail] = remote.knowledge.mails(0, EVERYTHING).emails
        client_id = eventually(lambda: remote.knowledge.mail(mail.id, EVERYTHING).client_id)
    remote.index()
    assert remote.sources("poplin", client_id=client_id) >= {mail.id, "NF-2041.pdf"}
    assert ("ABOUT", "NF-2041", "person") in remote.links(mail.id)
