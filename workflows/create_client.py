"""Who is this new client, and do we have them already?"""

from typing import Annotated, Self

from pydantic import Field, model_validator
from sqlalchemy.orm import Session

from brain_contracts.access import EVERYTHING
from brain_contracts.base import Contract, Prose
from brain_contracts.chat import Shortcut
from brain_contracts.messages import BrainError, say
from brain_contracts.provenance import FileRef
from vinmake.engine.card_type import CardType, SetFields
from vinmake.engine.context import StepContext
from vinmake.engine.flow import Action, Flow, Gate, Step
from vinmake.engine.registry import register_workflow
from vinmake.engine.workflow import Subject, Workflow
from vinmake.intake import client_card
from vinmake.intake.briefs import client_brief, client_changes
from vinmake.intake.client_card import ClientDraft
from vinmake.intake.client_draft import complete_from_staged, read_client, read_words
from vinmake.intake.client_sentence import is_only_request
from vinmake.runtime.files import visible_files
from vinmake.runtime.settings import Company


class Parameters(Contract):
    words: Prose = ""
    files: Annotated[list[FileRef], Field(max_length=50)] = []

    @model_validator(mode="after")
    def _names_someone(self) -> Self:
        if not self.files and is_only_request(self.words):
            raise BrainError(say("client.no_name"))
        return self


Context = StepContext[Parameters]

CARD = CardType(
    "client",
    ClientDraft,
    apply=lambda db, draft, edit, person: client_card.set_fields(db, draft, edit.values, person),
    check=client_card.check,
    brief=client_brief,
    shortcuts=lambda draft: [
        Shortcut(label, SetFields(op="set", values=values)) for label, values in client_changes(draft)
    ],
)


def read(ctx: Context) -> None:
    own, files = Company.load(ctx.db), visible_files(ctx.db, EVERYTHING, ctx.params.files)
    with ctx.slow_work():
        draft = read_client(ctx.params.words, files, ctx.services.blobs.get, own)
    complete_from_staged(ctx.db, draft)
    heading = Subject(ctx.run.subject_id, ctx.run.trace_id, title=draft.name, party=draft.domain or "")
    # A contract may hold prices, and nothing shows that whoever named the file may read it.
    ctx.present(CARD, draft, heading, "costs" if files else "staff")


def commit(ctx: Context) -> None:
    by = ctx.person.name
    client_card.record_client(ctx.db, ctx.draft(CARD), ctx.run.started_by or by, by)


@register_workflow
class CreateClient(Workflow[Parameters]):
    name = "create-client"
    description = "Add a client, from a few words or a document"
    examples = (
        "take on Alder & Pike as a client",
        "we have a new buyer, put their company on record",
        "make a client out of the attached letter",
        "open a record for this customer, their address and contact follow",
        "this brand is not among our clients yet, add it",
    )
    parameters = Parameters
    permission = "manager"

    flow = Flow(
        Step(read, then="review", slow=True),
        Gate("review", CARD, approve=Action("commit", approves=True), discard=Action()),
        Step(commit),
    )

    def subject(self, db: Session, params: Parameters) -> Subject:
        name = read_words(params.words, Company.load(db)).name
        if not name and params.files and all(file.kind == "image" for file in params.files):
            raise BrainError(say("client.picture", file=params.files[0].name))
        same_request = super().subject(db, params)
        return Subject(same_request.id, same_request.trace_id, title=name[:200])
