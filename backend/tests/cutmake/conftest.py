"""Records written straight into the database, for the workflows that only read."""

from contextlib import closing
from decimal import Decimal
from hashlib import sha256
from uuid import uuid4

import pytest

from brain_contracts.access import Person
from brain_contracts.bom_agent import BomLine
from brain_contracts.mail import Address, StyleRequest
from brain_contracts.provenance import FileRef
from tests.reading_aloud import lines_of
from vinmake.briefings.asked import QuestionParameters
from vinmake.cutmake.clients import Client
from vinmake.cutmake.rfqs import approve_bom, approve_style, open_rfq
from vinmake.cutmake.specs import Bom, ItemSpec, Request, RequestedItem, RequestedTerms
from vinmake.db.database import Database
from vinmake.engine.workflow import Asking


class Books:
    def __init__(self, db):
        self.db = db

    def client(self, name, *domains):
        client = Client(name=name, domains=list(domains), staged_by="Mai")
        self.db.add(client)
        self.db.flush()
        return client

    def style(self, client, ref, name, *, stage="bom", due=None, pack=None, materials=()):
        """An RFQ of one style that waits at this stage. The first material is its main fabric."""
        terms = RequestedTerms(quote_by=due)
        request = Request(sender=None, company=client.name, language="en", terms=terms, packs=[])
        requested = RequestedItem(style=StyleRequest(style_ref=ref, description=name))
        item = open_rfq(self.db, uuid4(), ref, request, [requested], Address(address="mai@x.example")).items[
            0
        ]
        files = (
            [FileRef(sha256=sha256(pack).hexdigest(), name="pack.pdf", kind="pdf", size=1)] if pack else []
        )
        if stage != "style":
            approve_style(
                self.db, item, ItemSpec(style_ref=ref, description=name, files=files), client, "Mai"
            )
        if stage == "cost" or materials:
            lines = [_line(index, each) for index, each in enumerate(materials)]
            approve_bom(self.db, item, Bom(category="shirt", template_version=None, lines=lines), "Mai")
        return item

    def ask(self, workflow, words, role="merchandiser", language="en"):
        person = Person(
            id=uuid4(), name="Mai", email="m@x.example", roles=[role], language=language, sees_costs=False
        )
        return lines_of(
            workflow.answer(QuestionParameters(words=words), Asking(self.db, person, models=None)), language
        )


def _line(index, description):
    return BomLine(
        id=str(index),
        component="Part",
        kind="trim" if index else "main_fabric",
        description=description,
        consumption=Decimal(1),
        origin="template" if description.startswith("usual") else "text",
        confidence="HIGH",
    )


@pytest.fixture
def books(database_url):
    with closing(Database(database_url)) as database, database.transaction() as db:
        yield Books(db)
