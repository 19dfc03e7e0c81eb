from contextlib import closing
from uuid import uuid4

import pytest
from pydantic import BaseModel
from sqlalchemy import select

from vinmake.db.database import Database
from vinmake.llm.choosing import ModelChange, choose_model
from vinmake.llm.door import Models
from vinmake.llm.ledger import ModelCall
from vinmake.llm.prompts import Prompt
from vinmake.runtime.secrets import Secrets


class Count(BaseModel):
    pieces: int


class Door:
    """The door by itself, over a real database, with the stand-in behind it."""

    def __init__(self, database, models, stand_in):
        self.database, self.models, self.stand_in = database, models, stand_in
        self.prompt = Prompt("count", 1, "Count the pieces.")

    def use(self, provider="anthropic", **changes):
        with self.database.transaction() as db:
            choose_model(db, self.models.secrets, ModelChange(**self.stand_in.settings(provider, **changes)))

    def ask(self, text="seven shirts", trace_id=None, **more):
        ids = {"trace_id": trace_id or uuid4(), "audience": "costs"}
        return self.models.ask(self.prompt, Count, {"text": text}, **ids, **more)

    def calls(self):
        with self.database.transaction() as db:
            return db.scalars(select(ModelCall).order_by(ModelCall.created_at)).all()


@pytest.fixture
def door(database_url, tmp_path, stand_in):
    stand_in.otherwise({"pieces": 7})
    with closing(Database(database_url)) as database:
        yield Door(database, Models(database, Secrets(tmp_path / "secret.key")), stand_in)
