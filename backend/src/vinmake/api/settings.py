"""The company, its stationery and limits, and the guided start."""

from fastapi import APIRouter, Response

from brain_contracts.base import Contract
from brain_contracts.messages import ConflictError, Language, say
from brain_contracts.provenance import FileRef
from vinmake.api.dependencies import Admin, Brain, Db, Me
from vinmake.api.files import content_of
from vinmake.cutmake.history import has_costs
from vinmake.cutmake.rates import QuotingRates
from vinmake.documents import previews
from vinmake.engine.letterheads import renew_letterheads
from vinmake.insight.first_hour import StartStep, StepState, first_hour, skip
from vinmake.quoting.pdf.render import render_quotation
from vinmake.quoting.quote.stationery import Stationery, specimen
from vinmake.runtime.settings import Company, Limits

router = APIRouter()


class Logo(Contract):
    logo: str


class Skipping(Contract):
    step: StartStep


@router.get("/settings/company")
def get_company(db: Db, me: Me) -> Company:
    return Company.load(db)


@router.put("/settings/company")
def set_company(body: Company, brain: Brain, db: Db, me: Admin) -> Company:
    if body.currency != Company.load(db).currency and has_costs(db):
        raise ConflictError(say("settings.currency_in_use"))
    body.save(db)
    db.commit()
    renew_letterheads(brain)
    return body


@router.get("/settings/stationery")
def get_stationery(db: Db, me: Admin) -> Stationery:
    return Stationery.load(db)


@router.put("/settings/stationery")
def set_stationery(body: Stationery, brain: Brain, db: Db, me: Admin) -> Stationery:
    body.save(db)
    db.commit()
    renew_letterheads(brain)
    return body


@router.post("/settings/stationery/logo")
def make_logo(body: FileRef, brain: Brain, me: Admin) -> Logo:
    """Turns an uploaded picture into the value of `letterhead.logo`."""
    return Logo(logo=previews.logo_uri(content_of(brain, me, body.sha256, body.name), body.name))


@router.post("/settings/stationery/preview")
def preview_stationery(body: Stationery, brain: Brain, me: Admin, language: Language = "en") -> Response:
    """A PNG of a specimen's first page. Nothing is saved."""
    with brain.database.transaction() as db:
        place = QuotingRates.load(db).own_places.get(body.incoterm, "")
        quotation = specimen(body, Company.load(db), place, language)
    pdf = render_quotation(quotation, body.letterhead)
    return Response(previews.page_image(pdf, "specimen.pdf", 1), media_type="image/png")


@router.get("/settings/limits")
def get_limits(db: Db, me: Admin) -> Limits:
    return Limits.load(db)


@router.put("/settings/limits")
def set_limits(body: Limits, db: Db, me: Admin) -> Limits:
    body.save(db)
    return body


@router.get("/first-hour")
def get_first_hour(db: Db, me: Me) -> list[StepState]:
    return first_hour(db)


@router.post("/first-hour/skipped", status_code=204)
def skip_step(body: Skipping, db: Db, me: Me) -> None:
    skip(db, body.step)
