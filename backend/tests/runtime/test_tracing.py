import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from brain_contracts.bom_agent import BomGenerationRequest
from tests.chats import Chat
from tests.factory import running_factory, serving
from tests.knowledge.library import TOKEN
from tests.mails import everyday_mail, tech_pack
from tests.markers import found, plant_markers
from vinmake.bootstrap import open_brain
from vinmake.documents.kinds import describe_file
from vinmake.hosts import bom_service, knowledge_service
from vinmake.runtime.config import Config
from vinmake.runtime.sessions import in_session


@contextmanager
def collecting():
    received = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Length", "2" if self.command == "GET" else "0")
            self.end_headers()
            self.wfile.write(b"{}" if self.command == "GET" else b"")

        def do_POST(self):
            received.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
            self.do_GET()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", received
        finally:
            server.shutdown()


@pytest.fixture
def collector():
    with collecting() as running:
        yield running


def sessions_by_span(received):
    sessions = {}
    for _, body in received:
        for resource in ExportTraceServiceRequest.FromString(body).resource_spans:
            for span in (span for scope in resource.scope_spans for span in scope.spans):
                facts = {each.key: each.value.string_value for each in span.attributes}
                sessions.setdefault(span.name, set()).add(facts["session.id"])
    return sessions


def test_one_rfq_has_one_session_and_no_content_leaves(tmp_path, database_url, collector, stand_in):
    url, received = collector
    with running_factory(tmp_path, database_url, otel_url=url, otel_headers={"X-Key": "k"}) as factory:
        card = factory.card_at("bom")
        factory.admin.put("/settings/model", **stand_in.settings())
        factory.approve("bom")
        factory.zean.card("cost")
        factory.mai.start("answer-email", mail_id=factory.rfq()["mail_id"], mode="analysis")
        factory.mai.card("answer")
        sessions_of_calls = {each.headers["x-session-id"] for each in stand_in.requests}
        Chat(factory.mai).say("/summarize-style NF-2041")

    sessions = sessions_by_span(received)
    assert {"routing", "intake-email", "generate-bom", "draft", "analyse-mail"} <= {*sessions}
    assert set().union(*sessions.values()) == sessions_of_calls == {card["trace_id"]}
    assert all(headers["X-Key"] == "k" and b"NF-2041" not in body for headers, body in received)


def test_both_services_carry_on_the_session(tmp_path, database_url, collector):
    url, received = collector
    session, pack = uuid4(), describe_file("pack.pdf", tech_pack())
    with open_brain(tmp_path, Config(database_url=database_url, otel_url=url)) as own:
        own.blobs.put(tech_pack())
        with (
            serving(bom_service.create_service(own.bom, TOKEN, own.tracer)) as bom,
            serving(knowledge_service.create_service(own.knowledge, TOKEN, own.tracer)) as knowledge,
        ):
            config = Config(
                database_url=database_url, bom_url=bom, knowledge_url=knowledge, service_token=TOKEN
            )
            with open_brain(tmp_path, config) as caller, in_session(session):
                caller.knowledge.status()
                caller.bom.generate(BomGenerationRequest(request_id="one", files=[pack]), lambda _: None)

    services = ("Brain's BOM agent", "Brain's knowledge service")
    assert sessions_by_span(received) == {name: {str(session)} for name in services}


def test_with_content_no_cost_reaches_either_service(tmp_path, database_url, collector, stand_in):
    url, received = collector
    with collecting() as (smith_url, smith_received):
        config = {
            "otel_url": url,
            "langsmith_url": smith_url,
            "langsmith_key": "lsv2_k",
            "trace_content": True,
        }
        with running_factory(tmp_path, database_url, **config) as factory:
            factory.admin.put("/settings/model", **stand_in.settings())
            markers = plant_markers(factory)
            arrival = factory.mai.drop_mail(everyday_mail())
            factory.zean.idle()
            factory.mai.start("answer-email", mail_id=arrival["mail_id"])
            factory.mai.card("answer")
            factory.index()
            factory.zean.post("/questions", question="What is the price of poplin fabric?")

    for sent in (b"".join(body for _, body in each) for each in (received, smith_received)):
        assert b"GOTS certificate" in sent
        assert b"draft-true-cost" in sent
        assert arrival["mail_id"].encode() in sent
        assert found(markers, sent.decode("latin-1")) == []
