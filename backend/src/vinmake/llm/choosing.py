"""An admin's change of model."""

from sqlalchemy.orm import Session

from brain_contracts.messages import BrainError, say
from vinmake.db.database import lock
from vinmake.llm.prices import cost_of
from vinmake.llm.settings import ModelChoice, ModelSetting, Word
from vinmake.runtime.secrets import Secrets


class ModelChange(ModelChoice):
    api_key: Word = None
    """None keeps the stored key, as long as the provider and the address stay the same."""
    forget_key: bool = False


def choose_model(db: Session, secrets: Secrets, change: ModelChange) -> None:
    lock(db, ModelSetting.key)
    old = ModelSetting.load(db)
    new = ModelSetting(**change.model_dump(exclude={"api_key", "forget_key"}))
    if new.provider == "compatible":
        if not new.model or not new.base_url:
            raise BrainError(say("models.needs_server"))
    else:
        new.input_price = new.output_price = None
    if new.provider:
        cost_of(new, 1, 1)
        if new.judge_model:
            if not new.has_judge:
                raise BrainError(say("models.no_judge"))
            cost_of(new.model_copy(update={"model": new.judge_model}), 1, 1)
        same_place = (new.provider, new.base_url) == (old.provider, old.base_url)
        if change.api_key:
            new.sealed_key = secrets.seal(change.api_key)
        elif same_place and not change.forget_key:
            new.sealed_key = old.sealed_key
        if new.vendor and not new.sealed_key and not new.key_variable:
            moved = old.sealed_key and not same_place
            raise BrainError(say("models.key_again" if moved else "models.needs_key"))
    new.save(db)
