"""A knowledge service with shelves to fill, in this process or behind `brain service knowledge`."""

import json
import re
import subprocess
from contextlib import contextmanager
from uuid import uuid4

from sqlalchemy import func, select

from brain_contracts.access import EVERYTHING
from brain_contracts.knowledge import KnownClient, Origin, Scope, style_link
from tests.commands import BRAIN, environment
from tests.desk import eventually
from tests.mails import rfq_mail
from vinmake import bootstrap
from vinmake.db.base import Base
from vinmake.documents.kinds import describe_file
from vinmake.llm.choosing import ModelChange, choose_model
from vinmake.llm.vectors import EmbeddingChange, choose_embeddings
from vinmake.runtime.secrets import Secrets

TOKEN = "sixteen-or-more-letters"
NORTHFIELD = KnownClient(id=uuid4(), name="Northfield", known_by=["northfield.example"])
SOLANO = KnownClient(id=uuid4(), name="Solano", known_by=["solano.example", "luis.solano@gmail.com"])
LUIS = "Luis Ortega <luis@solano.example>"


def configure(home, **config):
    (home / "config.yaml").write_text(json.dumps(config))


@contextmanager
def running_service(home):
    command = [BRAIN, "service", "knowledge", "--port", "0"]
    with subprocess.Popen(command, env=environment(home), stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://[\d.]+:\d+", process.stdout.readline())[0]
        finally:
            process.terminate()
    assert process.returncode == 0


class Library:
    def __init__(self, home, services, config):
        self.services, self.knowledge, self.url = services, services.knowledge, config.get("knowledge_url")
        self.home, self.config = home, config
        self._secrets = Secrets(home / "secret.key")
        self._indexer = bootstrap.indexer(services)

    @contextmanager
    def indexing_held(self):
        with self.services.database.engine.begin() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(func.hashtextextended("indexing", 0))))
            yield connection

    def empty(self):
        with self.indexing_held() as connection:
            for table in reversed(Base.metadata.sorted_tables):
                connection.execute(table.delete())

    def file(self, name, content):
        self.services.blobs.put(content)
        return describe_file(name, content)

    def mail(self, body="Please quote.", origin=None, files=None, **headers):
        return self.raw_mail(rfq_mail(body=body, files=files or {}, **headers), origin)

    def raw_mail(self, raw, origin=None):
        return self.knowledge.ingest(self.file("mail.eml", raw), "factory.example", origin)

    def document(self, name, content, **origin):
        return self.knowledge.ingest_document(self.file(name, content), Origin(**origin))

    def style(self, mail, ref, client):
        style_id = uuid4()
        self.knowledge.put_edges(style_link(mail.id, style_id, ref, client.id))
        return style_id

    def index(self):
        """Beside a service's own indexer, which may be resting or may have the work in hand."""

        def is_done():
            while self._indexer.step():
                pass
            status = self.knowledge.status()
            return not status.waiting and (status.problem or not status.without_vector)

        eventually(is_done, "the index")
        return self.knowledge.status()

    def search(self, question, reader=EVERYTHING, **scope):
        return self.knowledge.retrieve(question, Scope(**scope), reader)

    def sources(self, question="quote", reader=EVERYTHING, **scope):
        return {each.mail_id or each.title for each in self.search(question, reader, **scope)}

    def look_up(self, provenance_id, reader=EVERYTHING):
        return next(iter(self.knowledge.look_up([provenance_id], reader)), None)

    def links(self, node_id, reader=EVERYTHING):
        """As (relation, the other end's label or id, origin)."""
        graph = self.knowledge.edges(node_id, reader)
        labels = {node.id: node.label for node in graph.nodes}
        others = [edge.target_id if edge.source_id == node_id else edge.source_id for edge in graph.edges]
        return {
            (edge.relation, labels.get(other) or other, edge.origin)
            for edge, other in zip(graph.edges, others, strict=True)
        }

    def use_model(self, settings):
        with self.services.database.transaction() as db:
            choose_model(db, self._secrets, ModelChange(**settings))

    def use_embeddings(self, **change):
        with self.services.database.transaction() as db:
            choose_embeddings(db, self._secrets, EmbeddingChange(**change))
