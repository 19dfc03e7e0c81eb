"""How far the guided start has come. A step is done when the records show it, however they came to."""

from typing import Literal

from sqlalchemy import exists, func, select
from sqlalchemy.orm import Session

from brain_contracts.base import Contract
from vinmake.accounts.invitations import Invitation
from vinmake.accounts.users import User
from vinmake.cutmake.price_book import PriceRow
from vinmake.cutmake.rates import FOB_CHARGES, CostingRates, MarginRule, QuotingRates
from vinmake.db.database import lock
from vinmake.engine.tables import Card
from vinmake.llm.settings import ModelSetting
from vinmake.mail.boxes.tables import connected
from vinmake.quoting.quote.stationery import Stationery
from vinmake.runtime.settings import Setting, SettingRow

StartStep = Literal[
    "company", "labour", "overheads", "margin", "prices", "colleagues", "mailbox", "model", "request"
]


class Skipped(Setting):
    key = "first_hour"

    steps: list[StartStep] = []


class StepState(Contract):
    step: StartStep
    state: Literal["done", "skipped", "to_do"]


def first_hour(db: Session) -> list[StepState]:
    costing, skipped = CostingRates.load(db), Skipped.load(db).steps
    done: dict[StartStep, object] = {
        "company": db.get(SettingRow, Stationery.key),
        "labour": costing.cost_per_minute and (costing.efficiency or costing.efficiency_bands),
        "overheads": costing.defect and FOB_CHARGES in costing.overheads,
        "margin": db.scalar(select(exists(MarginRule))) and QuotingRates.load(db).production_days,
        "prices": db.scalar(select(exists(PriceRow))),
        "colleagues": db.scalars(select(func.count(User.id))).one() > 1
        or db.scalar(select(exists(Invitation))),
        "mailbox": connected(db),
        "model": ModelSetting.in_force(db).provider,
        "request": db.scalar(select(exists(Card))),
    }
    return [
        StepState(step=step, state="done" if is_done else "skipped" if step in skipped else "to_do")
        for step, is_done in done.items()
    ]


def skip(db: Session, step: StartStep) -> None:
    lock(db, Skipped.key)
    Skipped(steps=sorted({*Skipped.load(db).steps, step})).save(db)
