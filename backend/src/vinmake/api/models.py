from decimal import Decimal

from fastapi import APIRouter
from sqlalchemy.orm import Session

from brain_contracts.base import Amount, Contract
from brain_contracts.knowledge import IndexStatus
from brain_contracts.messages import Message, say
from vinmake.api.dependencies import Admin, Brain, Db
from vinmake.llm.choosing import ModelChange, choose_model
from vinmake.llm.ledger import spent_today
from vinmake.llm.settings import VENDORS, ModelChoice, ModelSetting
from vinmake.llm.vectors import EmbeddingChange, EmbeddingModel, EmbeddingSetting, choose_embeddings

router = APIRouter()


class ModelView(ModelChoice):
    has_key: bool
    """A key that was typed here is stored. It is never shown again."""
    key_variable: str | None
    """The server's environment variable whose key is used, where none is stored."""
    default_models: dict[str, str]
    """By provider."""
    spent_today: Amount


class ModelTest(Contract):
    works: bool
    message: Message


def _view(db: Session) -> ModelView:
    setting = ModelSetting.in_force(db)
    return ModelView(
        **setting.model_dump(exclude={"sealed_key"}),
        has_key=setting.sealed_key is not None,
        key_variable=setting.key_variable,
        default_models={provider: vendor.model for provider, vendor in VENDORS.items()},
        spent_today=spent_today(db).quantize(Decimal("0.0001")),
    )


@router.get("/settings/model")
def get_model(db: Db, me: Admin) -> ModelView:
    return _view(db)


@router.put("/settings/model")
def set_model(body: ModelChange, brain: Brain, db: Db, me: Admin) -> ModelView:
    choose_model(db, brain.models.secrets, body)
    return _view(db)


@router.post("/settings/model/test")
def test_model(brain: Brain, me: Admin) -> ModelTest:
    """Makes one small, paid call to the model that is saved."""
    asked = brain.models.try_out()
    if asked.model is None:
        return ModelTest(works=False, message=say("models.none"))
    return ModelTest(works=not asked.problem, message=asked.problem or say("models.works", model=asked.model))


class SearchView(IndexStatus):
    chosen: EmbeddingModel
    has_key: bool


@router.get("/settings/search")
def get_search(brain: Brain, db: Db, me: Admin) -> SearchView:
    setting = EmbeddingSetting.load(db)
    return SearchView(**dict(brain.knowledge.status()), chosen=setting.model, has_key=setting.has_key)


@router.put("/settings/search")
def set_search(body: EmbeddingChange, brain: Brain, db: Db, me: Admin) -> SearchView:
    """What is stored is indexed again in the background."""
    choose_embeddings(db, brain.models.secrets, body)
    db.commit()
    return get_search(brain, db, me)
